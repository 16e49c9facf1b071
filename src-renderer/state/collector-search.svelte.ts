import { messageOf } from '@shared/base/input-error';
import { collectorAt, replaceCollectorsEdit } from '@shared/editing/platforms/collector-places';
import { platformIndexOf } from '@shared/editing/platforms/platform-index';
import { serializeLayout } from '@shared/formats/layout/file';
import { footprintOf } from '@shared/game/footprints';
import type { Quality } from '@shared/game/quality';
import { headingVector } from '@shared/geometry/heading';
import { add, scale } from '@shared/geometry/point';
import {
  dotAt,
  lineThrough,
  type LegendEntry,
  type Role,
  type Shape,
} from '@shared/inspect/shapes';
import type { SurfaceId } from '@shared/layout/records';
import { presentPlaces, type CollectorPlace, type Proposal } from '@shared/platforms/proposal';
import type { PoolBatch, PoolClient } from './pool-client';
import type { LayoutDocument } from './document.svelte';
import type { Panels } from './panels.svelte';

const LEGEND: readonly LegendEntry[] = [
  { role: 'best', label: 'Proposed collector' },
  { role: 'blocked', label: 'Would be removed' },
];
const ARROW_TILES = 4;

export function placeShapes(place: CollectorPlace, role: Role): Shape[] {
  const ahead = add(place, scale(headingVector(place.direction), ARROW_TILES));
  const box = footprintOf(collectorAt(place, 0, 0));
  return [{ kind: 'rect', role, box }, lineThrough([place, ahead], role, true)];
}

interface Result {
  readonly surface: SurfaceId;
  readonly proposal: Proposal;
  /** Only a fresh one can be applied. */
  readonly status: 'fresh' | 'applied' | 'stale';
}

/** The search for collectors' places on the open platform, and its proposal. */
export class CollectorSearch {
  /** From 0 to 1 while it runs. */
  progress = $state<number | null>(null);
  failure = $state<string | null>(null);

  #result = $state.raw<Result | null>(null);
  #batch: PoolBatch | undefined;

  constructor(
    private readonly poolClient: PoolClient,
    private readonly panels: Panels,
    private readonly doc: LayoutDocument,
  ) {}

  /** Null on any surface but the one that was searched. */
  get result(): Result | null {
    return this.#result?.surface === this.doc.surfaceId ? this.#result : null;
  }

  /** Null unless its panel is in sight, with a proposal to apply. */
  get shapes(): readonly Shape[] | null {
    const { result } = this;
    if (result?.status !== 'fresh' || result.proposal.keepsPresent) return null;
    if (!this.panels.isVisible('collectors')) return null;
    const { places } = result.proposal;
    const removed = presentPlaces(platformIndexOf(this.doc.surfaceIndex).ship.entities).filter(
      (present) => !places.some(({ x, y }) => x === present.x && y === present.y),
    );
    return [
      ...places.flatMap((place) => placeShapes(place, 'best')),
      ...removed.map((place) => dotAt(place, 'blocked')),
    ];
  }

  get legend(): readonly LegendEntry[] | null {
    return this.shapes && LEGEND;
  }

  async start(count: number, quality: Quality): Promise<void> {
    this.reset();
    const batch = this.poolClient.createBatch((fraction) => (this.progress = fraction));
    const { layout, surfaceId: surface } = this.doc;
    this.#batch = batch;
    this.progress = 0;
    try {
      const proposal = await batch.searchCollectors({
        design: serializeLayout(layout),
        surface,
        count,
        quality,
      });
      if (this.#batch === batch && proposal) this.#result = { surface, proposal, status: 'fresh' };
    } catch (error) {
      if (this.#batch === batch) this.failure = messageOf(error);
    } finally {
      if (this.#batch === batch) this.progress = null;
    }
  }

  apply(): void {
    const { result, doc } = this;
    if (result?.status !== 'fresh') return;
    doc.commit(replaceCollectorsEdit(doc.layout, result.surface, result.proposal.places));
    this.#result = { ...result, status: 'applied' };
  }

  cancel(): void {
    this.#batch?.cancel();
    this.#batch = undefined;
    this.progress = null;
  }

  markStale(): void {
    this.failure = this.progress === null ? null : 'The layout changed, so the search was stopped.';
    this.cancel();
    this.#result &&= { ...this.#result, status: 'stale' };
  }

  reset(): void {
    this.cancel();
    this.failure = this.#result = null;
  }
}
