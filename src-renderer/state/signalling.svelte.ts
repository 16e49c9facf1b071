import { messageOf } from '@shared/base/input-error';
import type { Preview } from '@shared/editing/tool-preview';
import { serializeLayout } from '@shared/formats/layout/file';
import type { SignallingJob } from '@shared/ipc/junction-requests';
import type { Hand, Improvement, SignalPlan } from '@shared/junction/signalling';
import { changesTo } from '@shared/layout/edit';
import type { EntityId } from '@shared/layout/records';
import type { PoolBatch, PoolClient } from './pool-client';
import type { LayoutDocument } from './document.svelte';

/** What the signals share with the bench. */
interface Subject {
  readonly consist: string;
  readonly part: readonly EntityId[] | null;
}

const DEFAULT_IMPROVE_SECONDS = 30;

/** Automatic signals for the open layout. A plan is only a preview until it is applied. */
export class Signalling {
  hand = $state<Hand | 'found'>('found');
  keepsSignals = $state(false);
  seconds = $state(DEFAULT_IMPROVE_SECONDS);
  plan = $state.raw<SignalPlan | null>(null);
  improvement = $state.raw<Improvement | null>(null);
  work = $state<'planning' | 'improving' | null>(null);
  /** Of Improve, from 0 to 1. */
  progress = $state(0);
  failure = $state<string | null>(null);

  #batch: PoolBatch | undefined;

  readonly preview: Pick<Preview, 'ghosts' | 'doomed'> | null = $derived.by(() => {
    if (!this.plan) return null;
    const changes = changesTo(this.plan.edit, 'entities');
    return {
      ghosts: changes.flatMap(({ after }) => after ?? []),
      doomed: changes.flatMap(({ before, after }) => (before && !after ? before.id : [])),
    };
  });

  constructor(
    private readonly poolClient: PoolClient,
    private readonly doc: LayoutDocument,
    private readonly subject: Subject,
  ) {}

  async makePlan(): Promise<void> {
    this.discard();
    const plan = await this.#run('planning', (batch, job) => batch.planSignals(job));
    if (plan) this.plan = plan;
  }

  /** Call it when an option has changed. */
  async replan(): Promise<void> {
    if (this.plan || this.work || this.failure) await this.makePlan();
  }

  async improve(): Promise<void> {
    const found = await this.#run('improving', (batch, job) =>
      batch.improveSignals(job, this.seconds),
    );
    if (!found) return;
    this.improvement = found;
    this.plan = found.plan;
  }

  apply(): void {
    const { plan } = this;
    if (!plan) return;
    this.doc.commit(plan.edit);
    this.discard();
  }

  cancel(): void {
    this.#batch?.cancel();
    this.#batch = undefined;
    this.work = null;
  }

  discard(): void {
    this.cancel();
    this.plan = null;
    this.improvement = null;
    this.failure = null;
  }

  /** Null if it failed or was cancelled. */
  async #run<Result>(
    work: 'planning' | 'improving',
    request: (batch: PoolBatch, job: SignallingJob) => Promise<Result | null>,
  ): Promise<Result | null> {
    this.cancel();
    const batch = this.poolClient.createBatch((fraction) => (this.progress = fraction));
    this.#batch = batch;
    this.work = work;
    this.progress = 0;
    this.failure = null;
    try {
      const result = await request(batch, this.#job());
      return this.#batch === batch ? result : null;
    } catch (error) {
      if (this.#batch === batch) this.failure = messageOf(error);
      return null;
    } finally {
      if (this.#batch === batch) this.work = null;
    }
  }

  #job(): SignallingJob {
    const { consist, part } = this.subject;
    const options = {
      consist: consist.trim(),
      hand: this.hand === 'found' ? undefined : this.hand,
      keepsSignals: this.keepsSignals,
      rails: part ? [...part] : undefined,
    };
    return { design: serializeLayout(this.doc.layout), options };
  }
}
