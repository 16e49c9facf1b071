import Flatbush from 'flatbush';
import RBush from 'rbush';
import { unionOf, type Box } from '../geometry/box';
import type { RecordKey } from '../layout/layout';

interface Entry<Item> extends Box {
  readonly item: Item;
}

function liesInside(inner: Box, outer: Box): boolean {
  const { minX, minY, maxX, maxY } = inner;
  return minX > outer.minX && minY > outer.minY && maxX < outer.maxX && maxY < outer.maxY;
}

/**
 * Finds the records of one table by place, in views of any size. It follows edits in place. The
 * first records are in a packed tree, which is quick to build and holds no objects but cannot grow.
 */
export class PlaceIndex<Item> {
  /** By their numbers in `packed`. One that was removed leaves a gap. */
  private readonly first: (Item | undefined)[];
  private readonly packed: Flatbush | undefined;
  private readonly later = new RBush<Entry<Item>>();
  /** Around what is left of the first records. Null when it has to be found again. */
  private firstBounds: Box | undefined | null;

  constructor(
    private readonly boxOf: (item: Item) => Box,
    private readonly keyOf: (item: Item) => RecordKey,
    items: readonly Item[],
  ) {
    this.first = [...items];
    if (items.length === 0) return;
    this.packed = new Flatbush(items.length);
    for (const item of items) {
      const { minX, minY, maxX, maxY } = boxOf(item);
      this.packed.add(minX, minY, maxX, maxY);
    }
    this.packed.finish();
    const { minX, minY, maxX, maxY } = this.packed;
    this.firstBounds = { minX, minY, maxX, maxY };
  }

  add(item: Item): void {
    this.later.insert({ ...this.boxOf(item), item });
  }

  remove(item: Item): void {
    const [box, key] = [this.boxOf(item), this.keyOf(item)];
    const isIt = (other: Item | undefined): boolean =>
      other !== undefined && this.keyOf(other) === key;
    const place = this.placesWithin(box).find((each) => isIt(this.first[each]));
    if (place === undefined) {
      this.later.remove({ ...box, item }, (a, b) => isIt(a.item) && isIt(b.item));
      return;
    }
    this.first[place] = undefined;
    if (this.firstBounds && !liesInside(box, this.firstBounds)) this.firstBounds = null;
  }

  /** Everything whose box overlaps this one, in no set order. */
  within(box: Box): Item[] {
    const found = this.later.search(box).map((entry) => entry.item);
    for (const place of this.placesWithin(box)) {
      const item = this.first[place];
      if (item !== undefined) found.push(item);
    }
    return found;
  }

  bounds(): Box | undefined {
    if (this.firstBounds === null) this.firstBounds = this.findFirstBounds();
    const { minX, minY, maxX, maxY } = this.later.toJSON() as Box;
    if (minX > maxX) return this.firstBounds;
    const laterBounds = { minX, minY, maxX, maxY };
    return this.firstBounds ? unionOf(this.firstBounds, laterBounds) : laterBounds;
  }

  private placesWithin({ minX, minY, maxX, maxY }: Box): number[] {
    return this.packed?.search(minX, minY, maxX, maxY) ?? [];
  }

  private findFirstBounds(): Box | undefined {
    let bounds: Box | undefined;
    for (const item of this.first) {
      if (item === undefined) continue;
      bounds = bounds ? unionOf(bounds, this.boxOf(item)) : this.boxOf(item);
    }
    return bounds;
  }
}
