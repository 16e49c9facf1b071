import { perRevision } from '@shared/editing/per-revision';
import type { Site } from '@shared/editing/site';
import { contains } from '@shared/geometry/box';
import { turnQuarters } from '@shared/geometry/point';
import { byId } from '@shared/layout/layout';
import type { Entity } from '@shared/layout/records';
import { readStop } from '@shared/trains/stop';
import { entityColour } from './art/entity-colour';
import type { Brush } from './brush';
import type { Label } from './labels';

/** Further out than this, names are shown only while they are few. */
const SHOWS_ALL_NAMES = 2;
const FEW_NAMES = 24;

function labelOf(stop: Entity): Label {
  const text = readStop(stop).name.trim();
  const awayFromTrack = turnQuarters({ x: 1, y: 0 }, stop.direction >> 2);
  const at = { x: stop.x, y: stop.y };
  return { at, text, colour: entityColour(stop), clearance: 1, side: awayFromTrack };
}

const labelsOfSite = perRevision((site) => [...site.graph.stops.values()].sort(byId).map(labelOf));

export function stopLabels({ box, pixelsPerTile }: Brush, site: Site): Label[] {
  const labels = labelsOfSite(site).filter(({ at }) => contains(box, at.x, at.y));
  if (pixelsPerTile < SHOWS_ALL_NAMES && labels.length > FEW_NAMES) return [];
  return labels.filter(({ text }) => text !== '');
}
