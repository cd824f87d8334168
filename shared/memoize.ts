import { getOrInsert } from './collections';

/** Computes once for each object, and keeps the result only as long as the object lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => getOrInsert(values, key, compute);
}
