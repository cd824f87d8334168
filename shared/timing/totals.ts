import { getOrInsert } from '../collections';
import { lengthOf, type Span } from '../timeline/span';

export interface Total<Item> {
  name: string;
  count: number;
  /** Summed, so work done side by side counts twice. */
  time: number;
  longest: Item;
}

/** Time by name, the most first. What has no name is left out. */
export function totalsBy<Item extends Span>(
  items: Iterable<Item>,
  nameOf: (item: Item) => string | null,
): Total<Item>[] {
  const totals = new Map<string, Total<Item>>();
  for (const item of items) {
    const name = nameOf(item);
    if (name === null) continue;
    const total = getOrInsert(totals, name, () => ({ name, count: 0, time: 0, longest: item }));
    total.count++;
    total.time += lengthOf(item);
    if (lengthOf(item) > lengthOf(total.longest)) total.longest = item;
  }
  return [...totals.values()].sort((a, b) => b.time - a.time || b.count - a.count);
}

/** The `count` longest, longest first, without sorting them all. */
export function longestOf<Item extends Span>(items: Iterable<Item>, count: number): Item[] {
  let kept: Item[] = [];
  for (const item of items) {
    if (kept.length === count && lengthOf(item) <= lengthOf(kept.at(-1)!)) continue;
    kept = [...kept, item].sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, count);
  }
  return kept;
}
