import { grown } from '@shared/base/collections';
import type { Hasher } from '../hasher';

type Column = Uint8Array | Int32Array | Float64Array;

export interface SavedTable {
  readonly size: number;
  readonly columns: Readonly<Record<string, Column>>;
  /** Its columns may be longer than `size`, and will be written over, so nothing may share them. */
  readonly isScratch?: boolean;
}

const MIN_CAPACITY = 16;

function allocateLike(column: Column, length: number): Column {
  return new (column.constructor as new (length: number) => Column)(length);
}

function startsWith(column: Column, saved: Column): boolean {
  for (let row = 0; row < saved.length; row++) {
    if (!Object.is(column[row], saved[row])) return false;
  }
  return true;
}

/**
 * A struct of arrays: each typed-array field of a subclass is a column. Adding a row may reallocate
 * the columns, so do not hold one across `addRow`.
 */
export abstract class Table {
  size = 0;
  private capacity = 0;
  private lastSaved: SavedTable | undefined;

  /** The new row is all zeros. */
  addRow(): number {
    if (this.size === this.capacity) this.reserve(Math.max(MIN_CAPACITY, 2 * this.size));
    return this.size++;
  }

  /** Copies the columns. One that is unchanged since the last save or load shares that copy. */
  save(): SavedTable {
    const { size, lastSaved } = this;
    const copies = this.columns().map(([name, column]) => {
      const known = lastSaved?.size === size ? lastSaved.columns[name] : undefined;
      return [name, known && startsWith(column, known) ? known : column.slice(0, size)] as const;
    });
    const isSame = copies.every(([name, copy]) => copy === lastSaved?.columns[name]);
    this.lastSaved =
      lastSaved && isSame ? lastSaved : { size, columns: Object.fromEntries(copies) };
    return this.lastSaved;
  }

  /** Copies the columns into those of `spare`, an earlier result of this, where they fit. */
  saveScratch(spare: SavedTable | undefined): SavedTable {
    const { size } = this;
    const copies = this.columns().map(([name, column]) => {
      const old = spare?.columns[name];
      const copy = old && old.length >= size ? old : allocateLike(column, size + (size >> 5));
      copy.set(column.subarray(0, size));
      return [name, copy] as const;
    });
    return { size, columns: Object.fromEntries(copies), isScratch: true };
  }

  load(saved: SavedTable): void {
    const { size, columns } = saved;
    if (!saved.isScratch) this.lastSaved = saved;
    if (size > this.capacity) this.reserve(size);
    for (const [name, column] of this.columns()) {
      column.set(columns[name].subarray(0, size));
      column.fill(0, size, this.size);
    }
    this.size = size;
  }

  /** The rows that `load` would change in any of these columns. `saved` must be of the same size. */
  rowsThatDiffer(saved: SavedTable, names: readonly string[]): Set<number> {
    const rows = new Set<number>();
    for (const [name, column] of this.columns()) {
      if (!names.includes(name)) continue;
      const other = saved.columns[name];
      for (let row = 0; row < saved.size; row++) if (column[row] !== other[row]) rows.add(row);
    }
    return rows;
  }

  hash(hasher: Hasher, except: readonly string[] = []): void {
    for (const [name, column] of this.columns()) {
      if (!except.includes(name)) hasher.numbers(column.subarray(0, this.size));
    }
  }

  private reserve(capacity: number): void {
    this.capacity = capacity;
    for (const [name, column] of this.columns()) {
      Object.assign(this, { [name]: grown(column, capacity) });
    }
  }

  private columns(): [string, Column][] {
    return Object.entries(this).filter(([, value]) => ArrayBuffer.isView(value));
  }
}
