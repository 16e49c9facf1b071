import { grown } from '../base/collections';
import type { Role, Shape } from './shapes';

/** A point closer than this to the previous one (by Manhattan distance) is dropped. */
export const GRAIN_PIXELS = 3;

/** Batches lines of one role into one shape. Thousands of objects are too slow to send over IPC. */
export class LineBundle {
  private points = new Float32Array(1024);
  private length = 0;
  private readonly ends: number[] = [];
  private readonly minSpacing: number;

  constructor(
    private readonly role: Role,
    pixelsPerTile: number,
  ) {
    this.minSpacing = GRAIN_PIXELS / pixelsPerTile;
  }

  /**
   * Takes flat x, y pairs. Keeps both ends, and drops inner points too close to see at this zoom.
   */
  add(line: ArrayLike<number>): void {
    const points = this.reserve(line.length);
    const last = line.length - 2;
    let { length } = this;
    for (let offset = 0; offset <= last; offset += 2) {
      if (offset > 0 && offset < last) {
        const dx = Math.abs(line[offset] - points[length - 2]);
        if (dx + Math.abs(line[offset + 1] - points[length - 1]) < this.minSpacing) continue;
      }
      points[length++] = line[offset];
      points[length++] = line[offset + 1];
    }
    this.length = length;
    this.ends.push(length);
  }

  /** One shape, or none. */
  shapes(): Shape[] {
    if (this.length === 0) return [];
    const points = this.points.slice(0, this.length);
    return [{ kind: 'lines', role: this.role, points, ends: new Int32Array(this.ends) }];
  }

  private reserve(count: number): Float32Array {
    if (this.length + count > this.points.length) {
      this.points = grown(this.points, 2 * (this.length + count));
    }
    return this.points;
  }
}

export function linesOf({ points, ends }: Extract<Shape, { kind: 'lines' }>): Float32Array[] {
  return Array.from(ends, (end, line) => points.subarray(line > 0 ? ends[line - 1] : 0, end));
}
