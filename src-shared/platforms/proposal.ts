// The search for collectors' places: what it is asked, and what it answers.

import { z } from 'zod';
import { maxBy } from '../base/collections';
import { asQuality, QUALITIES, type Quality } from '../game/quality';
import type { Heading } from '../geometry/heading';
import type { Point } from '../geometry/point';
import type { Caveat } from '../inspect/caveats';
import type { Entity } from '../layout/records';
import { isCollector } from './collector';

export const MAX_PROPOSED = 200;

export const collectorSearchSchema = z.strictObject({
  /** A layout's text. */
  design: z.string(),
  surface: z.int(),
  count: z.int().min(1).max(MAX_PROPOSED),
  quality: z.enum(QUALITIES),
});
export type CollectorSearch = z.infer<typeof collectorSearchSchema>;

export interface CollectorPlace extends Point {
  readonly direction: Heading;
  readonly quality: Quality;
}

/** Yields are in chunks a minute, measured on seeds that the search did not see. */
export interface Proposal {
  /** The most useful first. */
  readonly places: readonly CollectorPlace[];
  /** Nothing that was found did better by more than `margin`, so `places` are the present ones. */
  readonly keepsPresent: boolean;
  readonly perMinute: number;
  /** Of the collectors that are there now, without their filters. */
  readonly before: number;
  /** Twice the standard error of the difference of the two. */
  readonly margin: number;
  /** An estimate of what each collector adds to those before it. It goes on beyond `places`. */
  readonly additions: readonly number[];
  readonly legalPlaces: number;
  readonly seeds: number;
  /** The length of the run on each seed. */
  readonly ticks: number;
  readonly caveats: readonly Caveat[];
}

export function presentPlaces(entities: readonly Entity[]): CollectorPlace[] {
  return entities.filter(isCollector).map(({ x, y, direction, fields }) => ({
    x,
    y,
    direction,
    quality: asQuality(fields?.quality),
  }));
}

/** The commonest among a ship's collectors. A tie, as with none, goes to the lowest. */
export function usualQuality(entities: readonly Entity[]): Quality {
  const places = presentPlaces(entities);
  const countOf = (wanted: Quality): number =>
    places.filter(({ quality }) => quality === wanted).length;
  return maxBy(QUALITIES, countOf);
}

/** Such as "+12.5 ± 3.1 chunks a minute (+8%)". */
export function gainText(proposal: Proposal): string {
  const { keepsPresent, places, legalPlaces, perMinute, before, margin } = proposal;
  if (keepsPresent) {
    return legalPlaces > places.length
      ? 'No clearly better places were found'
      : "No other places are free on the hull's edge";
  }
  const gain = perMinute - before;
  const signed = (amount: number, digits: number): string =>
    `${amount < 0 ? '−' : '+'}${Math.abs(amount).toFixed(digits)}`;
  const share = before > 0 ? ` (${signed((100 * gain) / before, 0)}%)` : '';
  return `${signed(gain, 1)} ± ${margin.toFixed(1)} chunks a minute${share}`;
}
