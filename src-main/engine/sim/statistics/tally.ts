// Sums and peaks by series. Combining is associative, so a span's figures do not depend on how its
// ticks were divided into periods.
import { grown } from '@shared/base/collections';
import type { TrainActivity, UnmetReason, WaitCause } from '@shared/inspect/statistics';

/** What is measured. Each goes with the id of a train or an entity, or with 0 if it is a total. */
export type Metric =
  | TrainActivity
  | WaitCause
  | UnmetReason
  | 'trainArrivals'
  | 'trainHeldUp'
  | 'trainSamples'
  | 'bystanders'
  | 'heat'
  | 'stopArrivals'
  | 'stopBusy'
  | 'stopStay'
  | 'stopStalled'
  | 'stopStarved'
  | 'stopFull'
  | 'stopLoaded'
  | 'delivered'
  | 'chargeWait'
  | 'padsTaken'
  | 'padSamples'
  | 'requestSamples'
  | 'crossings'
  | 'armIdle'
  | 'armTime';

export interface SeriesKey {
  readonly metric: Metric;
  readonly id: number;
  /** Divides a metric further, as by item. */
  readonly label: string;
}

export interface Figure {
  readonly sum: number;
  /** The highest level, and the first tick with it. For arrivals: the longest gap between two. */
  readonly peak: number;
  readonly peakTick: number;
  readonly firstTick: number;
  readonly lastTick: number;
}

/** A tally's used rows. A plain array, since small typed ones are slow to allocate and to free. */
export type Packed = readonly number[];

const SUM = 0;
const PEAK = 1;
const PEAK_TICK = 2;
const FIRST_TICK = 3;
const LAST_TICK = 4;
const FIELDS = 5;
/** An open row is its fields, and then its mode. */
const MODE = FIELDS;
const ROW_SIZE = FIELDS + 1;
const MODES = { unused: 0, levels: 1, gaps: 2 } as const;
/** A packed row is the series, and then its fields. */
const PACKED_FIELDS = FIELDS + 1;
/** Its key, its entry in the index, and its row in the open period. */
const BYTES_PER_SERIES = 200;

/** The series of one metric and label, by id. A meter keeps those that it adds to often. */
export class SeriesFamily {
  readonly byId = new Map<number, number>();

  constructor(
    private readonly keys: SeriesKey[],
    readonly metric: Metric,
    private readonly label: string,
  ) {}

  findOrAdd(id: number): number {
    return this.byId.get(id) ?? this.add(id);
  }

  private add(id: number): number {
    const { keys, metric, label } = this;
    this.byId.set(id, keys.length);
    return keys.push({ metric, id, label }) - 1;
  }
}

function nameOf(metric: Metric, label: string): string {
  return label === '' ? metric : `${metric} ${label}`;
}

/** Numbers the series of a run. The numbers mean nothing, so no result may depend on their order. */
export class SeriesIndex {
  readonly keys: SeriesKey[] = [];
  private readonly families = new Map<string, SeriesFamily>();

  get bytes(): number {
    return this.keys.length * BYTES_PER_SERIES;
  }

  family(metric: Metric, label = ''): SeriesFamily {
    const name = nameOf(metric, label);
    let family = this.families.get(name);
    if (!family) this.families.set(name, (family = new SeriesFamily(this.keys, metric, label)));
    return family;
  }

  find(metric: Metric, id: number, label = ''): number | undefined {
    return this.families.get(nameOf(metric, label))?.byId.get(id);
  }

  findOrAdd(metric: Metric, id: number, label = ''): number {
    return this.family(metric, label).findOrAdd(id);
  }

  allOf(metric: Metric): number[] {
    const families = [...this.families.values()].filter((family) => family.metric === metric);
    return families.flatMap(({ byId }) => [...byId.values()]);
  }
}

/** A figure for each series that has been added to. Additions must come in tick order. */
export class Tally {
  private values = new Float64Array(0);
  private used: number[] = [];

  constructor(readonly index: SeriesIndex) {}

  add(metric: Metric, id: number, amount: number, label = ''): void {
    if (amount !== 0) this.addTo(this.index.findOrAdd(metric, id, label), amount);
  }

  /** For a series that has only a sum. */
  addTo(series: number, amount: number): void {
    const row = this.rowOf(series, 0);
    this.values[row + SUM] += amount;
  }

  /** Also notes a level, whose peak is kept with its tick. */
  addAt(series: number, amount: number, level: number, tick: number): void {
    this.combine(series, amount, level, tick, tick, tick);
  }

  addPacked(packed: Packed): void {
    for (let row = 1; row < packed.length; row += PACKED_FIELDS) {
      this.combine(
        packed[row - 1],
        packed[row + SUM],
        packed[row + PEAK],
        packed[row + PEAK_TICK],
        packed[row + FIRST_TICK],
        packed[row + LAST_TICK],
      );
    }
  }

  pack(): Packed {
    const { used, values } = this;
    const packed = new Array<number>(used.length * PACKED_FIELDS);
    let next = 0;
    for (const series of used) {
      packed[next++] = series;
      for (let field = 0; field < FIELDS; field++)
        packed[next++] = values[series * ROW_SIZE + field];
    }
    return packed;
  }

  clear(): void {
    for (const series of this.used) this.values[series * ROW_SIZE + MODE] = MODES.unused;
    this.used = [];
  }

  figure(metric: Metric, id: number, label = ''): Figure | undefined {
    const series = this.index.find(metric, id, label);
    return series !== undefined && this.isUsed(series) ? this.figureOf(series) : undefined;
  }

  sum(metric: Metric, id: number, label = ''): number {
    return this.figure(metric, id, label)?.sum ?? 0;
  }

  /** By id, and then by label. */
  figures(metric: Metric): (SeriesKey & Figure)[] {
    return this.index
      .allOf(metric)
      .filter((series) => this.isUsed(series))
      .map((series) => ({ ...this.index.keys[series], ...this.figureOf(series) }))
      .sort((a, b) => a.id - b.id || (a.label < b.label ? -1 : 1));
  }

  private isUsed(series: number): boolean {
    const mode = series * ROW_SIZE + MODE;
    return mode < this.values.length && this.values[mode] !== MODES.unused;
  }

  private figureOf(series: number): Figure {
    const [sum, peak, peakTick, firstTick, lastTick] = this.values.subarray(series * ROW_SIZE);
    return { sum, peak, peakTick, firstTick, lastTick };
  }

  private combine(
    series: number,
    sum: number,
    peak: number,
    peakTick: number,
    firstTick: number,
    lastTick: number,
  ): void {
    const row = this.rowOf(series, firstTick);
    const { values } = this;
    if (values[row + MODE] === MODES.gaps) {
      this.raisePeak(row, firstTick - values[row + LAST_TICK], firstTick);
    }
    values[row + SUM] += sum;
    values[row + LAST_TICK] = lastTick;
    this.raisePeak(row, peak, peakTick);
  }

  private raisePeak(row: number, level: number, tick: number): void {
    if (level <= this.values[row + PEAK]) return;
    this.values[row + PEAK] = level;
    this.values[row + PEAK_TICK] = tick;
  }

  /** Starts the row at `tick` if it is unused. That may replace `values`. */
  private rowOf(series: number, tick: number): number {
    if (!this.isUsed(series)) this.startRow(series, tick);
    return series * ROW_SIZE;
  }

  private startRow(series: number, tick: number): void {
    const row = series * ROW_SIZE;
    const { keys } = this.index;
    if (row >= this.values.length) {
      this.values = grown(this.values, Math.ceil(1.5 * keys.length) * ROW_SIZE);
    }
    const { values } = this;
    values[row + SUM] = values[row + PEAK] = 0;
    values[row + PEAK_TICK] = values[row + FIRST_TICK] = values[row + LAST_TICK] = tick;
    values[row + MODE] = keys[series].metric === 'stopArrivals' ? MODES.gaps : MODES.levels;
    this.used.push(series);
  }
}

/** The sums of a few series in a packed tally, in the order given. */
export function packedSums(packed: Packed, series: readonly (number | undefined)[]): number[] {
  const sums = series.map(() => 0);
  for (let row = 1; row < packed.length; row += PACKED_FIELDS) {
    const column = series.indexOf(packed[row - 1]);
    if (column >= 0) sums[column] = packed[row + SUM];
  }
  return sums;
}
