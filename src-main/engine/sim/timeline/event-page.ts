import { grown } from '@shared/base/collections';
import {
  EVENT_KIND_NAMES,
  KIND_NUMBERS,
  subjectSchema,
  type SimEvent,
  type Subject,
} from '@shared/inspect/events';

const [TICK, INDEX, KIND, SUBJECT_KIND, SUBJECT_ID, SURFACE, X, Y, VALUE, OUTCOME] =
  Array(10).keys();
const ROW_SIZE = OUTCOME + 1;
const SUBJECT_KINDS = subjectSchema.shape.kind.options;
const NO_SUBJECT = -1;
const NO_ROWS = new Float64Array(0);
/** The page itself, its array's header and its entry in the log. */
const OVERHEAD_BYTES = 256;
/** A name is shared with the schedule, so only the reference counts. */
const NAME_BYTES = 8;

/**
 * The events of a few ticks, as rows of one typed array, which the garbage collector need not
 * trace.
 */
export class EventPage {
  length = 0;
  private rows = NO_ROWS;
  /** By row, up to the last that has had a name. */
  private readonly names: (string | undefined)[] = [];

  /** It holds every event from its first tick up to `lastTick`. */
  constructor(public lastTick: number) {}

  get bytes(): number {
    return OVERHEAD_BYTES + this.rows.byteLength + NAME_BYTES * this.names.length;
  }

  add(event: SimEvent): void {
    const row = this.length++;
    const offset = row * ROW_SIZE;
    if (offset === this.rows.length) {
      this.rows = grown(this.rows, Math.max(4 * ROW_SIZE, 2 * offset));
    }
    const { rows } = this;
    rows[offset + TICK] = event.tick;
    rows[offset + INDEX] = event.index;
    rows[offset + KIND] = KIND_NUMBERS[event.kind];
    rows[offset + SUBJECT_KIND] = event.subject
      ? SUBJECT_KINDS.indexOf(event.subject.kind)
      : NO_SUBJECT;
    rows[offset + SUBJECT_ID] = event.subject?.id ?? 0;
    rows[offset + SURFACE] = event.surface;
    rows[offset + X] = event.x;
    rows[offset + Y] = event.y;
    rows[offset + VALUE] = event.value;
    rows[offset + OUTCOME] = event.outcome;
    if (event.name !== undefined || row < this.names.length) this.names[row] = event.name;
  }

  dropAfter(tick: number): void {
    while (this.length > 0 && this.tickOf(this.length - 1) > tick) this.length--;
    this.lastTick = Math.min(this.lastTick, tick);
  }

  tickOf(row: number): number {
    return this.rows[row * ROW_SIZE + TICK];
  }

  /** An index into `EVENT_KIND_NAMES`. */
  kindOf(row: number): number {
    return this.rows[row * ROW_SIZE + KIND];
  }

  /** A null subject matches every event. */
  matches(row: number, subject: Subject | null): boolean {
    if (!subject) return true;
    const offset = row * ROW_SIZE;
    return (
      this.rows[offset + SUBJECT_ID] === subject.id &&
      SUBJECT_KINDS[this.rows[offset + SUBJECT_KIND]] === subject.kind
    );
  }

  event(row: number): SimEvent {
    const cells = this.rows.subarray(row * ROW_SIZE);
    const subjectKind = SUBJECT_KINDS[cells[SUBJECT_KIND]];
    const name = this.names[row];
    return {
      tick: cells[TICK],
      index: cells[INDEX],
      kind: EVENT_KIND_NAMES[cells[KIND]],
      subject: subjectKind ? { kind: subjectKind, id: cells[SUBJECT_ID] } : null,
      surface: cells[SURFACE],
      x: cells[X],
      y: cells[Y],
      value: cells[VALUE],
      outcome: cells[OUTCOME],
      ...(name !== undefined && { name }),
    };
  }
}
