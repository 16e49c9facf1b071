import type { BenchJob, BenchOutcome, SetJob, SignallingJob } from '@shared/ipc/junction-requests';
import type { Improvement, SignalPlan } from '@shared/junction/signalling';
import type { CollectorSearch, Proposal } from '@shared/platforms/proposal';
import type { VariantJob, VariantOutcome } from '@shared/ipc/variant-requests';
import type { Ipc } from './ipc';

type ProgressListener = (fraction: number) => void;

/** Jobs that are cancelled together. */
export interface PoolBatch {
  bench(job: BenchJob): Promise<BenchOutcome>;
  recordSet(job: SetJob): Promise<string | null>;
  planSignals(job: SignallingJob): Promise<SignalPlan | null>;
  improveSignals(job: SignallingJob, seconds: number): Promise<Improvement | null>;
  /** Null if it is cancelled. */
  searchCollectors(search: CollectorSearch): Promise<Proposal | null>;
  variant(job: VariantJob): Promise<VariantOutcome>;
  cancel(): void;
}

/** Runs junction benches, load tests and searches on the main process's worker threads. */
export class PoolClient {
  /** Starts from the clock: the main process may still run batches from before a page reload. */
  #lastBatch = Date.now();
  readonly #progressListeners = new Map<number, ProgressListener>();

  constructor(private readonly ipc: Ipc) {}

  createBatch(onProgress: ProgressListener = () => {}): PoolBatch {
    const batch = ++this.#lastBatch;
    const withProgress = <Result>(request: Promise<Result>): Promise<Result> => {
      this.#progressListeners.set(batch, onProgress);
      return request.finally(() => this.#progressListeners.delete(batch));
    };
    return {
      bench: (job) => withProgress(this.ipc.request('bench', { batch, job })),
      recordSet: (job) => this.ipc.request('recordSet', { batch, job }),
      planSignals: (job) => this.ipc.request('planSignals', { batch, job }),
      improveSignals: (job, seconds) =>
        withProgress(this.ipc.request('improveSignals', { batch, job, seconds })),
      searchCollectors: (search) =>
        withProgress(this.ipc.request('searchCollectors', { batch, search })),
      variant: (job) => withProgress(this.ipc.request('variant', { batch, job })),
      cancel: () => {
        this.#progressListeners.delete(batch);
        void this.ipc.request('cancelBatch', { batch });
      },
    };
  }

  reportProgress(batch: number, fraction: number): void {
    this.#progressListeners.get(batch)?.(fraction);
  }
}
