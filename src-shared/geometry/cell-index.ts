import type { Box } from './box';
import type { Point } from './point';

/** No two cells share a key. Those of a map of any usual size are small integers, which are quick. */
function keyOfCell(column: number, row: number): number {
  const across = column < 0 ? -2 * column - 1 : 2 * column;
  const down = row < 0 ? -2 * row - 1 : 2 * row;
  return across < down ? down * down + across : across * across + across + down;
}

/** Finds small things by place, through a grid of square cells. Adding and removing are cheap. */
export class CellIndex<Item> {
  private readonly cells = new Map<number, Item[]>();

  constructor(private readonly cellSize: number) {}

  add(item: Item, box: Box): void {
    for (const key of this.keysOf(box)) {
      const cell = this.cells.get(key);
      if (cell) cell.push(item);
      else this.cells.set(key, [item]);
    }
  }

  /** The box must be the one that the item was added with. */
  remove(item: Item, box: Box): void {
    for (const key of this.keysOf(box)) {
      const rest = this.cells.get(key)?.filter((other) => other !== item) ?? [];
      if (rest.length > 0) this.cells.set(key, rest);
      else this.cells.delete(key);
    }
  }

  /** Everything in the cells that the box covers, which may lie a little outside it. */
  near(box: Box): Set<Item> {
    const found = new Set<Item>();
    this.forEachNear(box, (item) => found.add(item));
    return found;
  }

  /** As `near`, but an item comes once for each cell that it shares with the box. */
  forEachNear(box: Box, visit: (item: Item) => void): void {
    for (const key of this.keysOf(box)) this.cells.get(key)?.forEach(visit);
  }

  /** Everything in the one cell that holds a place. */
  at({ x, y }: Point): readonly Item[] {
    return this.cells.get(keyOfCell(this.cellOf(x), this.cellOf(y))) ?? [];
  }

  private cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.cellSize);
  }

  private keysOf({ minX, minY, maxX, maxY }: Box): number[] {
    const keys: number[] = [];
    for (let row = this.cellOf(minY); row <= this.cellOf(maxY); row++) {
      for (let column = this.cellOf(minX); column <= this.cellOf(maxX); column++) {
        keys.push(keyOfCell(column, row));
      }
    }
    return keys;
  }
}
