import { findJunction, surveyOf } from '@shared/junction/survey';
import { changesTo, type Edit } from '@shared/layout/edit';
import { serializeLayout } from '@shared/formats/layout/file';
import {
  BENCH_DEFAULTS,
  parseTurnMix,
  type BenchResult,
  type BenchOptions,
  type EndRole,
  type EndRoles,
} from '@shared/junction/bench';
import { counted } from '@shared/base/figures';
import { messageOf } from '@shared/base/input-error';
import { withScore, type HistoryEntry } from '@shared/junction/history';
import { partToBench } from '@shared/junction/part';
import type { Layout } from '@shared/layout/layout';
import type { EntityId } from '@shared/layout/records';
import { networkOf } from '@shared/track/build-network';
import type { LegendEntry, Shape } from '@shared/inspect/shapes';
import { effectOnRun } from '@shared/formats/run/saved-run';
import { isTrack } from '@shared/track/rail-graph';
import {
  junctionLegend,
  junctionShapes,
  signalPlanShapes,
} from '@shared/paint/overlays/junction-shapes';
import type { PoolBatch, PoolClient } from './pool-client';
import type { LayoutDocument } from './document.svelte';
import type { Panels } from './panels.svelte';
import { Signalling } from './signalling.svelte';

/** Enough for a spread. */
const DEFAULT_SEEDS = 3;

/** Whether an edit makes a bench result stale. */
function affectsBench(edit: Edit): boolean {
  const entities = changesTo(edit, 'entities').flatMap(({ before, after }) => [before, after]);
  return effectOnRun(edit) === 'restart' || entities.some((entity) => entity && isTrack(entity));
}

/** The junction bench for the open layout. */
export class JunctionBench {
  consist = $state<string>(BENCH_DEFAULTS.consist);
  minutes = $state<number>(BENCH_DEFAULTS.minutes);
  seeds = $state(DEFAULT_SEEDS);
  /** The user's turn mix as typed. Empty for the standard sets. */
  mix = $state('');
  task = $state<'bench' | 'signals'>('bench');
  /** The rails to bench and to signal. Null for all. */
  part = $state.raw<readonly EntityId[] | null>(null);
  history = $state.raw<readonly HistoryEntry[]>([]);
  readonly signalling: Signalling;
  result = $state.raw<BenchResult | null>(null);
  /** The track, the rules or the ends have changed since the result. */
  isStale = $state(false);
  /** From 0 to 1 while it runs. */
  progress = $state<number | null>(null);
  failure = $state<string | null>(null);

  #roles = $state.raw<EndRoles>({});
  #batch: PoolBatch | undefined;
  /** What the result was measured on, so that its sets can be watched after an edit too. */
  #benched: { design: string; options: BenchOptions } | undefined;

  /** Lazy: computed only while something reads it. */
  readonly survey = $derived.by(() => {
    void this.doc.revision;
    const network = this.part ? networkOf(this.#layout) : this.doc.surfaceIndex.network;
    return surveyOf(findJunction(network, this.#roles));
  });

  /** Null unless its panel is in front, and has something to draw. */
  readonly shapes: readonly Shape[] | null = $derived.by(() => {
    if (!this.#isInSight) return null;
    const { plan } = this.signalling;
    const shapes =
      this.task === 'bench'
        ? junctionShapes(this.survey, this.isStale ? null : this.result)
        : plan
          ? signalPlanShapes(plan)
          : [];
    return shapes.length > 0 ? shapes : null;
  });

  constructor(
    private readonly poolClient: PoolClient,
    private readonly panels: Panels,
    private readonly doc: LayoutDocument,
  ) {
    this.signalling = new Signalling(poolClient, doc, this);
  }

  get #isInSight(): boolean {
    return this.panels.isVisible('junction') && this.doc.surface?.kind === 'ground';
  }

  get #layout(): Layout {
    return this.part ? partToBench(this.doc.layout, this.part) : this.doc.layout;
  }

  /** The planned signals, while their panel is in sight. */
  get preview(): Signalling['preview'] {
    return this.#isInSight && this.task === 'signals' ? this.signalling.preview : null;
  }

  railsAmong(entities: Iterable<EntityId>): EntityId[] {
    return [...entities].filter((id) => this.doc.surfaceIndex.graph.rails.has(id));
  }

  setPart(rails: readonly EntityId[] | null): void {
    this.part = rails;
    this.#roles = {};
    this.markStale();
    void this.signalling.replan();
  }

  /** Previews signals for the selected rails, or for all if none is selected. */
  planSignals(selected: Iterable<EntityId>): Promise<void> {
    const rails = this.railsAmong(selected);
    this.signalling.discard();
    if (rails.length > 0 || this.part) this.setPart(rails.length > 0 ? rails : null);
    this.task = 'signals';
    this.panels.show('junction');
    return this.signalling.makePlan();
  }

  /** Previews further signals on these rails, and keeps those that are there. */
  divideBlocks(rails: readonly EntityId[], consist: string): Promise<void> {
    this.consist = consist;
    this.signalling.keepsSignals = true;
    return this.planSignals(rails);
  }

  /** A saved run of one set of the result. */
  async recordSet(set: number): Promise<string | null> {
    if (!this.#benched) return null;
    return this.poolClient.createBatch().recordSet({ ...this.#benched, set });
  }

  /** A plan holds ids and free spots, so any edit outdates it. */
  followEdit(edit: Edit): void {
    this.signalling.discard();
    if (affectsBench(edit)) this.markStale();
  }

  get legend(): readonly LegendEntry[] | null {
    return this.shapes && junctionLegend(this.shapes);
  }

  setRole(end: string, role: EndRole): void {
    this.#roles = { ...this.#roles, [end]: role };
    this.markStale();
  }

  async start(): Promise<void> {
    this.cancel();
    this.task = 'bench';
    this.panels.show('junction');
    const batch = this.poolClient.createBatch((fraction) => (this.progress = fraction));
    this.#batch = batch;
    this.progress = 0;
    this.failure = null;
    try {
      const job = { design: serializeLayout(this.#layout), options: this.#options() };
      const outcome = await batch.bench(job);
      if (this.#batch !== batch) return;
      if (outcome.kind === 'done') this.show(outcome.result, job.options);
      if (outcome.kind === 'failed') this.failure = outcome.message;
    } catch (error) {
      if (this.#batch === batch) this.failure = messageOf(error);
    } finally {
      if (this.#batch === batch) this.progress = null;
    }
  }

  /** A result for the open layout. */
  show(
    result: BenchResult,
    options: BenchOptions = { consist: result.consist, minutes: result.minutes, roles: {} },
  ): void {
    const settings = [
      result.consist,
      `${result.minutes} min`,
      ...(options.mix ? [result.sets[0].label.toLowerCase()] : []),
      ...(this.part ? [counted(this.part.length, 'rail')] : []),
      ...Object.entries(options.roles).map(([end, role]) => `${end} ${role}`),
    ].join(' · ');
    this.history = withScore(this.history, result, {
      label: this.doc.undoLabel ?? 'As opened',
      settings,
    });
    this.#benched = { design: serializeLayout(this.#layout), options };
    this.result = result;
    this.isStale = false;
  }

  cancel(): void {
    this.#batch?.cancel();
    this.#batch = undefined;
    this.progress = null;
  }

  markStale(): void {
    this.cancel();
    this.isStale = true;
    this.failure = null;
  }

  reset(): void {
    this.markStale();
    this.signalling.discard();
    this.result = null;
    this.part = null;
    this.history = [];
    this.#benched = undefined;
    this.#roles = {};
  }

  /** Overrides for ends that an edit has since removed are left out. */
  #options(): BenchOptions {
    const corrected = this.survey.ends.filter(({ role, foundRole }) => role !== foundRole);
    const roles = Object.fromEntries(corrected.map(({ name, role }) => [name, role]));
    const mix = this.mix.trim() ? parseTurnMix(this.mix) : undefined;
    return { consist: this.consist.trim(), minutes: this.minutes, roles, mix, seeds: this.seeds };
  }
}
