/** The items with this one added if they lack it, and taken out if they have it. */
export function toggled<Item>(items: Iterable<Item>, item: Item): Set<Item> {
  const copy = new Set(items);
  if (!copy.delete(item)) copy.add(item);
  return copy;
}
