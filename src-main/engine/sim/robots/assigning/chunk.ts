import { grown } from '@shared/base/collections';

// The offsets of an entry's fields in the flat array.
const FINISH = 0;
const ROBOT = 1;
const X = 2;
const Y = 3;
const STRIDE = 4;

const INITIAL_CAPACITY = 2;

/**
 * The robots that will finish in one map chunk, sorted by finish time so that a search can stop
 * early. It copies the fields that a search reads, to avoid cache misses in the robot table.
 */
export class MapChunk {
  size = 0;
  private entries = new Float64Array(INITIAL_CAPACITY * STRIDE);

  /** It keeps its earliest finish in `firstFinishes[index]`, where a search can read it sooner. */
  constructor(
    private readonly firstFinishes: Float64Array,
    private readonly index: number,
  ) {}

  finishAt(index: number): number {
    return this.entries[index * STRIDE + FINISH];
  }

  robot(index: number): number {
    // `| 0` makes it a small integer, which V8 indexes arrays with faster than a double.
    return this.entries[index * STRIDE + ROBOT] | 0;
  }

  x(index: number): number {
    return this.entries[index * STRIDE + X];
  }

  y(index: number): number {
    return this.entries[index * STRIDE + Y];
  }

  add(robot: number, x: number, y: number, finishAt: number): void {
    if (this.size * STRIDE === this.entries.length) {
      this.entries = grown(this.entries, 2 * this.entries.length);
    }
    this.insertSorted(this.size++, robot, x, y, finishAt);
  }

  /** A new estimate is mostly close to the old one, so the robot seldom has far to move. */
  update(robot: number, oldFinishAt: number, x: number, y: number, finishAt: number): void {
    this.insertSorted(this.indexOf(robot, oldFinishAt), robot, x, y, finishAt);
  }

  remove(robot: number, finishAt: number): void {
    const offset = this.indexOf(robot, finishAt) * STRIDE;
    this.entries.copyWithin(offset, offset + STRIDE, this.size * STRIDE);
    this.size--;
    if (offset === 0) this.noteFirstFinish();
  }

  /** Shifts entries until the gap is at the robot's sorted position, and writes the robot there. */
  private insertSorted(gap: number, robot: number, x: number, y: number, finishAt: number): void {
    const { entries } = this;
    let index = gap;
    while (index > 0 && !this.isBefore(index - 1, robot, finishAt)) index--;
    if (index < gap) entries.copyWithin((index + 1) * STRIDE, index * STRIDE, gap * STRIDE);
    else {
      while (index + 1 < this.size && this.isBefore(index + 1, robot, finishAt)) index++;
      if (index > gap) entries.copyWithin(gap * STRIDE, (gap + 1) * STRIDE, (index + 1) * STRIDE);
    }
    entries[index * STRIDE + FINISH] = finishAt;
    entries[index * STRIDE + ROBOT] = robot;
    entries[index * STRIDE + X] = x;
    entries[index * STRIDE + Y] = y;
    if (index === 0 || gap === 0) this.noteFirstFinish();
  }

  private noteFirstFinish(): void {
    this.firstFinishes[this.index] = this.size > 0 ? this.finishAt(0) : Infinity;
  }

  private isBefore(index: number, robot: number, finishAt: number): boolean {
    return (this.finishAt(index) - finishAt || this.robot(index) - robot) < 0;
  }

  private indexOf(robot: number, finishAt: number): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.isBefore(middle, robot, finishAt)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
