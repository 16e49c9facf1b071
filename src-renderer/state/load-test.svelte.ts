import { messageOf } from '@shared/base/input-error';
import { TICKS_PER_MINUTE } from '@shared/base/ticks';
import { deserializeTransferred, serializeForTransfer } from '@shared/formats/layout/layout-source';
import { layoutAfter, type SavedRun } from '@shared/formats/run/saved-run';
import {
  DEFAULT_SCALES,
  loadTestJob,
  loadTestRun,
  parseScales,
  type LoadTestRun,
} from '@shared/ipc/load-test';
import type { FirstDeadlock } from '@shared/ipc/variant-requests';
import type { PoolBatch, PoolClient } from './pool-client';
import type { LayoutDocument } from './document.svelte';

const DEFAULT_MINUTES = 10;

export interface LoadTestRow extends LoadTestRun {
  readonly deadlock: FirstDeadlock | null;
  /** Such as that fewer trains fit. */
  readonly notes: readonly string[];
}

/** The load test of the open layout. */
export class LoadTest {
  scales = $state(DEFAULT_SCALES);
  minutes = $state(DEFAULT_MINUTES);
  /** The sizes that have finished, smallest first. */
  rows = $state.raw<readonly LoadTestRow[]>([]);
  /** From 0 to 1 while it runs. */
  progress = $state<number | null>(null);
  failure = $state<string | null>(null);
  /** The layout has changed since the test began. */
  isStale = $state(false);

  #batches: readonly PoolBatch[] = [];
  /** The layout as it was tested. */
  #source = new Uint8Array();

  constructor(
    private readonly poolClient: PoolClient,
    private readonly doc: LayoutDocument,
  ) {}

  /** Never rejects: what goes wrong is the `failure`. */
  async start(): Promise<void> {
    this.cancel();
    this.failure = null;
    try {
      const scales = parseScales(this.scales);
      await this.#run(scales.filter((scale, index) => scales.indexOf(scale) === index));
    } catch (error) {
      this.cancel();
      this.failure = messageOf(error);
    }
  }

  /** The sizes that have finished stay. */
  cancel(): void {
    for (const batch of this.#batches) batch.cancel();
    this.#batches = [];
    this.progress = null;
  }

  markStale(): void {
    this.isStale = true;
    this.failure = null;
  }

  reset(): void {
    this.cancel();
    this.rows = [];
    this.failure = null;
  }

  /** The run of one size, at its first deadlock. */
  runTo({ tick, hash, edits }: FirstDeadlock, scale: number): SavedRun {
    const layout = layoutAfter({
      layout: deserializeTransferred(this.#source),
      edits: edits.map((edit) => ({ tick: 0, edit })),
    });
    layout.settings = { ...layout.settings, name: `${layout.settings.name} ×${scale}` };
    return { layout, edits: [], tick, hash, bookmarks: [] };
  }

  async #run(scales: readonly number[]): Promise<void> {
    const ticks = Math.round(this.minutes * TICKS_PER_MINUTE);
    const shares = scales.map(() => 0);
    const batches = scales.map((_, index) =>
      this.poolClient.createBatch((share) => {
        shares[index] = share;
        this.progress = shares.reduce((sum, part) => sum + part, 0) / shares.length;
      }),
    );
    this.#batches = batches;
    this.#source = serializeForTransfer(this.doc.layout);
    this.rows = [];
    this.isStale = false;
    this.progress = 0;
    const sizes = scales.map(async (scale, index) => {
      const outcome = await batches[index].variant(loadTestJob(this.#source, scale, ticks));
      if (this.#batches !== batches || outcome.kind === 'cancelled') return;
      if (outcome.kind === 'failed') {
        this.failure = outcome.message;
        return;
      }
      const { deadlock, caveats } = outcome.result;
      const notes = caveats.flatMap(({ kind, message }) =>
        kind === 'traffic-note' ? message : [],
      );
      const row = { ...loadTestRun(scale, ticks, outcome.result), deadlock, notes };
      this.rows = [...this.rows, row].sort((a, b) => a.scale - b.scale);
    });
    await Promise.all(sizes);
    if (this.#batches === batches) this.progress = null;
  }
}
