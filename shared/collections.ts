export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item, at: number) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  let at = 0;
  for (const item of items) addTo(groups, keyOf(item, at++), item);
  return groups;
}

export function addTo<Item, Key>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** A `Map` or a `WeakMap`. */
interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value under a key, which is made and stored if there is none. */
export function getOrInsert<Key, Value>(values: Store<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = values.get(key);
  if (value === undefined) {
    value = make(key);
    values.set(key, value);
  }
  return value;
}

/**
 * The list with one more item, to be used in its place. A short one is copied, because `push` reserves room for 16
 * more, which for a million short lists is most of their memory.
 */
export function appended<Item>(items: Item[], item: Item): Item[] {
  if (items.length < 2) return items.length === 0 ? [item] : [items[0]!, item];
  items.push(item);
  return items;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** The value that all items share, or null if there are none or they differ. */
export function soleValue<Item>(items: readonly Item[]): Item | null {
  return items.every((item) => item === items[0]) ? (items[0] ?? null) : null;
}

/** Computes a value on first use. */
export function lazy<Value>(compute: () => Value): () => Value {
  let held: { value: Value } | undefined;
  return () => {
    held ??= { value: compute() };
    return held.value;
  };
}
