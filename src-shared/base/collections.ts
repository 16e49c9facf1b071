/** Adds a value to the list under a key. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  items.forEach((item, index) => append(groups, keyOf(item, index), item));
  return groups;
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** Inserts into a short sorted list, after equal items. Unlike `sort`, it allocates nothing. */
export function insertInOrder<Item>(
  list: Item[],
  item: Item,
  compare: (a: Item, b: Item) => number,
): void {
  let index = list.length;
  for (; index > 0 && compare(list[index - 1], item) > 0; index--) list[index] = list[index - 1];
  list[index] = item;
}

/** The first of the largest. There must be an item. */
export function maxBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  return items.reduce((best, item) => (valueOf(item) > valueOf(best) ? item : best));
}

/** The first of the smallest. There must be an item. */
export function minBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  return maxBy(items, (item) => -valueOf(item));
}

/** A longer copy of a typed array, with zeros at its end. */
export function grown<Cells extends Uint8Array | Int32Array | Float32Array | Float64Array>(
  cells: Cells,
  length: number,
): Cells {
  const larger = new (cells.constructor as new (length: number) => Cells)(length);
  larger.set(cells);
  return larger;
}
