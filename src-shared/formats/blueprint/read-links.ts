import { maxBy } from '../../base/collections';
import { boundsOf } from '../../geometry/box';
import { add, subtract, type Point } from '../../geometry/point';
import { asList, asNumber, asObject, without, type Json, type JsonObject } from '../../base/json';
import { isStock } from '../../game/entity-kinds';
import type { Coupling, Entity, EntityId, Schedule, Wire } from '../../layout/records';
import { inferCouplings } from './infer-couplings';

/** A blueprint's references between entities, with counts of those that could not be resolved. */
export interface Links {
  readonly wires: readonly Wire[];
  readonly couplings: readonly Coupling[];
  readonly schedules: readonly Omit<Schedule, 'id'>[];
  readonly couplingsInferred: boolean;
  readonly unresolved: { wires: number; couplings: number; schedules: number };
}

type Resolve = (reference: Json | undefined) => EntityId | undefined;

function positionKey({ x, y }: Point): string {
  return `${Math.round(x * 256)},${Math.round(y * 256)}`;
}

function referencedPosition(reference: Json | undefined): Point | undefined {
  const match = typeof reference === 'string' ? /^(-?[\d.]+),\s*(-?[\d.]+)$/.exec(reference) : null;
  return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
}

function referencesIn(blueprint: JsonObject): (Json | undefined)[] {
  return [
    ...asList(blueprint.wires).flatMap(asList),
    ...asList(blueprint.stock_connections).map((link) => asObject(link)?.stock),
    ...asList(blueprint.schedules).flatMap((entry) => asList(asObject(entry)?.locomotives)),
  ];
}

/**
 * Version-control tools refer to an entity as "x,y", from before or after their own shift of all
 * positions, or from the north-west corner of all entities. The origin that resolves the most references is used.
 */
function positionResolver(blueprint: JsonObject, entities: readonly Entity[]): Resolve {
  const texts = referencesIn(blueprint).filter((reference) => typeof reference === 'string');
  const positions = texts.flatMap((reference) => referencedPosition(reference) ?? []);
  if (positions.length === 0) return () => undefined;
  const idAt = new Map(entities.map((entity) => [positionKey(entity), entity.id]));
  const find = (position: Point, origin: Point): EntityId | undefined =>
    idAt.get(positionKey(subtract(position, origin)));
  const hits = (origin: Point): number =>
    positions.filter((position) => find(position, origin)).length;

  const moved = { x: asNumber(blueprint.shift_x) ?? 0, y: asNumber(blueprint.shift_y) ?? 0 };
  const { minX, minY } = boundsOf(entities);
  const corner = { x: -minX, y: -minY };
  const origins = [{ x: 0, y: 0 }, moved, add(moved, { x: -0.5, y: -0.5 }), corner];
  const origin = maxBy(origins, hits);
  return (reference) => {
    const position = referencedPosition(reference);
    return position && find(position, origin);
  };
}

function numberResolver(
  blueprint: JsonObject,
  entities: readonly Entity[],
): (number: number) => EntityId | undefined {
  const numbers = asList(blueprint.entities).map((entity) => asObject(entity)?.entity_number);
  // The game numbers entities consecutively from 1, which needs no lookup table.
  if (numbers.every((number, index) => number === index + 1)) {
    return (number) => entities[number - 1]?.id;
  }
  const idOfNumber = new Map(numbers.map((number, index) => [number, entities[index].id]));
  return (number) => idOfNumber.get(number);
}

function resolverFor(blueprint: JsonObject, entities: readonly Entity[]): Resolve {
  const byNumber = numberResolver(blueprint, entities);
  const byPosition = positionResolver(blueprint, entities);
  return (reference) =>
    typeof reference === 'number' ? byNumber(reference) : byPosition(reference);
}

function readWire(json: Json, resolve: Resolve): Wire[] {
  const [from, fromConnector, to, toConnector] = asList(json);
  const wire = [resolve(from), fromConnector, resolve(to), toConnector];
  return wire.every(Number.isSafeInteger) ? [wire as unknown as Wire] : [];
}

/** Keys that a later version or a mod has put beside those that we know. */
function extraKeys(entry: Json, ...known: readonly string[]): { extra?: JsonObject } {
  const extra = without(asObject(entry) ?? {}, ...known);
  return Object.keys(extra).length > 0 ? { extra } : {};
}

function readCoupling(json: Json, resolve: Resolve): Coupling[] {
  const link = asObject(json) ?? {};
  const [stock, front, back] = [link.stock, link.front, link.back].map(resolve);
  const isBroken = (link.front != null && !front) || (link.back != null && !back);
  if (!stock || isBroken) return [];
  const extra = extraKeys(link, 'stock', 'front', 'back');
  return [{ stock, ...(front && { front }), ...(back && { back }), ...extra }];
}

function readSchedule(json: Json, resolve: Resolve): Omit<Schedule, 'id'> {
  const { locomotives, schedule } = asObject(json) ?? {};
  return {
    locomotives: asList(locomotives).flatMap((reference) => resolve(reference) ?? []),
    // Early builds of 2.0 still wrote a bare list of records.
    fields: Array.isArray(schedule) ? { records: schedule } : (asObject(schedule) ?? {}),
    ...extraKeys(json, 'locomotives', 'schedule'),
  };
}

/** The entities must be those of the blueprint, in its order and not yet shifted. */
export function readLinks(blueprint: JsonObject, entities: readonly Entity[]): Links {
  const resolve = resolverFor(blueprint, entities);
  const cars = entities.filter(isStock);

  const wireList = asList(blueprint.wires);
  const wires = wireList.flatMap((wire) => readWire(wire, resolve));

  const couplingList = asList(blueprint.stock_connections);
  const stated = couplingList.flatMap((link) => readCoupling(link, resolve));
  const isComplete = stated.length > 0 && stated.length === couplingList.length;
  const couplings = isComplete || cars.length === 0 ? stated : inferCouplings(cars);

  const scheduleList = asList(blueprint.schedules);
  const schedules = scheduleList.map((entry) => readSchedule(entry, resolve));
  const hasUnresolved = ({ locomotives }: Omit<Schedule, 'id'>, index: number): boolean =>
    locomotives.length < asList(asObject(scheduleList[index])?.locomotives).length;

  return {
    wires,
    couplings,
    schedules,
    couplingsInferred: couplings !== stated && couplings.length > 0,
    unresolved: {
      wires: wireList.length - wires.length,
      couplings: couplingList.length - stated.length,
      schedules: schedules.filter(hasUnresolved).length,
    },
  };
}
