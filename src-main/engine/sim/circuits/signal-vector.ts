import { grown } from '@shared/base/collections';

// A vector's cells: its size, the pairs that it has room for, and then the pairs.
const SIZE = 0;
const CAPACITY = 1;
const PAIRS = 2;

/**
 * Many sparse vectors in one array, so that a tick reads memory in order. Most hold one pair, and
 * stay where they start. One that outgrows its place moves to the end.
 */
export class VectorStore {
  cells: Int32Array;
  /** By slot: the vector's first cell. */
  readonly starts: Int32Array;
  /** By slot: the cache of `positiveSignals`. */
  readonly positives: (number[] | undefined)[];
  private cellsUsed = 0;

  constructor(slots: number) {
    this.cells = new Int32Array(slots * (PAIRS + 2));
    this.starts = new Int32Array(slots);
    this.positives = new Array<undefined>(slots).fill(undefined);
    for (let slot = 0; slot < slots; slot++) this.starts[slot] = this.allocate(1);
  }

  /** Moves a vector to a place for at least this many pairs. It may replace `cells`. */
  enlarge(slot: number, pairs: number): void {
    const from = this.starts[slot];
    const capacity = this.cells[from + CAPACITY];
    const to = (this.starts[slot] = this.allocate(Math.max(pairs, 2 * capacity)));
    const { cells } = this;
    cells[to + SIZE] = cells[from + SIZE];
    cells.copyWithin(to + PAIRS, from + PAIRS, from + PAIRS + 2 * capacity);
  }

  private allocate(capacity: number): number {
    const start = this.cellsUsed;
    this.cellsUsed += PAIRS + 2 * capacity;
    if (this.cellsUsed > this.cells.length) {
      this.cells = grown(this.cells, 2 * this.cellsUsed);
    }
    this.cells[start + CAPACITY] = capacity;
    return start;
  }
}

/**
 * A sparse vector of signal values: (signal id, value) pairs, sorted by id, with no zeros. Sums wrap
 * at 32 bits. It is a cursor on one slot of a store, so a running circuit allocates nothing. After
 * a change through another cursor, move it again.
 */
export class SignalVector {
  size = 0;
  private slot = 0;
  private cells: Int32Array;
  private start = 0;

  constructor(private readonly store = new VectorStore(1)) {
    this.cells = store.cells;
  }

  moveTo(slot: number): this {
    const { cells, starts } = this.store;
    this.slot = slot;
    this.cells = cells;
    this.start = starts[slot];
    this.size = cells[this.start + SIZE];
    return this;
  }

  signalAt(index: number): number {
    return this.cells[this.start + PAIRS + 2 * index];
  }

  valueAt(index: number): number {
    return this.cells[this.start + PAIRS + 2 * index + 1];
  }

  get(signal: number): number {
    const { cells } = this;
    const first = this.start + PAIRS;
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      const found = cells[first + 2 * middle];
      if (found === signal) return cells[first + 2 * middle + 1];
      if (found < signal) low = middle + 1;
      else high = middle;
    }
    return 0;
  }

  /** The signals whose value is positive. Found once between changes, for all of its readers. */
  positiveSignals(): readonly number[] {
    const known = this.store.positives[this.slot];
    if (known) return known;
    const positives: number[] = [];
    for (let index = 0; index < this.size; index++) {
      if (this.valueAt(index) > 0) positives.push(this.signalAt(index));
    }
    return (this.store.positives[this.slot] = positives);
  }

  clear(): void {
    this.setSize(0);
  }

  add(signal: number, amount: number): void {
    if (amount === 0) return;
    const { size } = this;
    const index = size === 0 || this.signalAt(size - 1) < signal ? size : this.lowerBound(signal);
    if (index === size || this.signalAt(index) !== signal) {
      this.insert(index, signal, amount);
      return;
    }
    const value = (this.valueAt(index) + amount) | 0;
    if (value === 0) return this.remove(index);
    this.setPair(index, signal, value);
    this.setSize(size);
  }

  set(signal: number, value: number): void {
    this.add(signal, (value - this.get(signal)) | 0);
  }

  copy(other: SignalVector): void {
    const { size } = other;
    this.reserve(size);
    for (let at = 0; at < size; at++) this.setPair(at, other.signalAt(at), other.valueAt(at));
    this.setSize(size);
  }

  /** Replaces its contents with the sum of two other vectors, by merging them. */
  setToSum(a: SignalVector, b: SignalVector): void {
    this.reserve(a.size + b.size);
    let inA = 0;
    let inB = 0;
    let size = 0;
    while (inA < a.size || inB < b.size) {
      const isInA = inA < a.size && (inB === b.size || a.signalAt(inA) <= b.signalAt(inB));
      const signal = isInA ? a.signalAt(inA) : b.signalAt(inB);
      let value = isInA ? a.valueAt(inA++) : 0;
      if (inB < b.size && b.signalAt(inB) === signal) value = (value + b.valueAt(inB++)) | 0;
      if (value !== 0) this.setPair(size++, signal, value);
    }
    this.setSize(size);
  }

  private reserve(pairs: number): void {
    if (pairs <= this.cells[this.start + CAPACITY]) return;
    this.store.enlarge(this.slot, pairs);
    this.moveTo(this.slot);
  }

  /** Every change ends here. */
  private setSize(size: number): void {
    this.size = this.cells[this.start + SIZE] = size;
    this.store.positives[this.slot] = undefined;
  }

  private setPair(index: number, signal: number, value: number): void {
    const at = this.start + PAIRS + 2 * index;
    this.cells[at] = signal;
    this.cells[at + 1] = value;
  }

  /** The first index whose signal is not below this one. */
  private lowerBound(signal: number): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.signalAt(middle) < signal) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private insert(index: number, signal: number, value: number): void {
    const { size } = this;
    this.reserve(size + 1);
    for (let at = size; at > index; at--)
      this.setPair(at, this.signalAt(at - 1), this.valueAt(at - 1));
    this.setPair(index, signal, value);
    this.setSize(size + 1);
  }

  private remove(index: number): void {
    const last = this.size - 1;
    for (let at = index; at < last; at++)
      this.setPair(at, this.signalAt(at + 1), this.valueAt(at + 1));
    this.setSize(last);
  }
}

/** Never written to. */
export const EMPTY_VECTOR = new SignalVector();
