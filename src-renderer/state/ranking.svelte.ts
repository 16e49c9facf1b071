import type { BlueprintEntry } from '@shared/formats/blueprint/entries';
import { byRank } from '@shared/junction/wording';
import type { BenchResult, BenchOptions } from '@shared/junction/bench';
import type { BenchOutcome } from '@shared/ipc/junction-requests';
import type { RuleChoice } from '@shared/rules/rules';
import { parseConsist } from '@shared/trains/new-train';
import type { PoolBatch, PoolClient } from './pool-client';

export interface RankedJunction {
  readonly entry: BlueprintEntry;
  readonly result: BenchResult;
}

/** Every junction is benched with the same rules and seed, whichever layout is open. */
const RULES: RuleChoice = { preset: '2.0', overrides: {} };
const SEED = 1;
/** Enough to keep every thread busy. Sending a whole book at once would stall the window. */
const JOBS_AT_ONCE = 10;

/** The junctions of one book, best first. It outlives its dialog. */
export class Ranking {
  entries = $state.raw<readonly BlueprintEntry[]>([]);
  rows = $state.raw<readonly RankedJunction[]>([]);
  failures = $state.raw<readonly { entry: BlueprintEntry; message: string }[]>([]);
  /** How many blueprints have been processed. */
  done = $state(0);
  #batch = $state.raw<PoolBatch | undefined>();

  constructor(private readonly poolClient: PoolClient) {}

  get progress(): number | null {
    return this.#batch ? this.done / this.entries.length : null;
  }

  setEntries(entries: readonly BlueprintEntry[]): void {
    this.cancel();
    this.entries = entries.filter(({ kind }) => kind === 'blueprint');
    this.rows = [];
    this.failures = [];
    this.done = 0;
  }

  async start(options: BenchOptions): Promise<void> {
    // Validates the consist first, so that a typo is reported once and not for each junction.
    parseConsist(options.consist);
    this.setEntries(this.entries);
    const batch = this.poolClient.createBatch();
    this.#batch = batch;
    const queue = this.entries.values();
    const work = async (): Promise<void> => {
      for (const entry of queue) {
        const outcome = await batch.bench({
          design: { entry, rules: RULES, seed: SEED },
          options: options,
        });
        if (this.#batch !== batch) return;
        this.#record(entry, outcome);
      }
    };
    try {
      await Promise.all(Array.from({ length: JOBS_AT_ONCE }, work));
    } finally {
      if (this.#batch === batch) this.cancel();
    }
  }

  /** The rows so far stay. */
  cancel(): void {
    this.#batch?.cancel();
    this.#batch = undefined;
  }

  #record(entry: BlueprintEntry, outcome: BenchOutcome): void {
    this.done++;
    if (outcome.kind === 'failed') {
      this.failures = [...this.failures, { entry, message: outcome.message }];
    } else if (outcome.kind === 'done') {
      const indexOf = (row: RankedJunction): number => this.entries.indexOf(row.entry);
      this.rows = [...this.rows, { entry, result: outcome.result }].sort(
        (a, b) => byRank(a.result, b.result) || indexOf(a) - indexOf(b),
      );
    }
  }
}
