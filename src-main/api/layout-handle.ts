import { z } from 'zod';
import { InputError } from '@shared/base/input-error';
import type { JsonObject } from '@shared/base/json';
import { placeSignal } from '@shared/editing/place-signal';
import { placeStop } from '@shared/editing/place-stop';
import { placementEdit, SNAP_DISTANCE, type EntityPlacement } from '@shared/editing/placement';
import { removeEntities } from '@shared/editing/removal';
import { SurfaceIndex } from '@shared/editing/surface-index';
import {
  encodeString,
  exportLayout,
  exportWarnings,
  refuseEmpty,
} from '@shared/formats/blueprint/export';
import { layoutCaveats } from '@shared/formats/blueprint/report/caveats';
import { parseLayout, serializeLayout } from '@shared/formats/layout/file';
import { CHAIN_SIGNAL, RAIL_SIGNAL } from '@shared/game/entity-kinds';
import type { Point } from '@shared/geometry/point';
import type { Caveat } from '@shared/inspect/caveats';
import type { Additions } from '@shared/ipc/variant-requests';
import { tickSchema } from '@shared/inspect/schemas';
import { BENCH_DEFAULTS, benchOptionsSchema, isEntry, isExit } from '@shared/junction/bench';
import { added, applyEdit, replaced, type Edit } from '@shared/layout/edit';
import {
  blueprintPosition,
  copyLayout,
  entitiesWhere,
  groundOf,
  layoutPoint,
  mainSurfaceOf,
  type Layout,
} from '@shared/layout/layout';
import type { Entity, Surface } from '@shared/layout/records';
import { PRESETS } from '@shared/rules/definition';
import { plainPreset, ruleChoiceSchema } from '@shared/rules/rules';
import { parseConsist, type PlannedCar } from '@shared/trains/new-train';
import { timedEntry } from '@shared/trains/schedule';
import { MAX_ADDED_TRAINS } from '@shared/trains/traffic';
import { applyAdditions, benchJunction } from '../engine';
import { Call, directionSchema, optionsSchema, positionSchema } from './arguments';
import { listedCaveats } from './caveats';
import { findProblems } from './problems';
import { RunHandle } from './run-handle';
import { aimAt, railsBetween, trainAt } from './track-edits';
import type * as api from './types';

const DEFAULT_CONSIST = '1-2';
const DEFAULT_WAIT_TICKS = 300;

const consist = z.string();
const countSchema = z.int().min(1);
const fieldsSchema = z.record(z.string(), z.json()) as unknown as z.ZodType<JsonObject>;
const SCHEMAS = {
  settings: z
    .strictObject({ rules: z.enum(PRESETS), set: ruleChoiceSchema.shape.overrides, seed: z.int() })
    .partial(),
  entity: z.strictObject({
    name: z.string().min(1),
    position: positionSchema,
    direction: directionSchema.default(0),
    fields: fieldsSchema.optional(),
  }),
  rails: optionsSchema({ startDirection: directionSchema, endDirection: directionSchema }),
  signal: optionsSchema({ chain: z.boolean() }),
  train: optionsSchema({ consist, stops: z.array(z.string()), waitTicks: tickSchema }),
  consist: optionsSchema({ consist }),
  bench: optionsSchema({ consist, minutes: benchOptionsSchema.shape.minutes }),
};

function pointOn(surface: Surface | undefined, [x, y]: api.Position): Point {
  return layoutPoint(surface, { x, y });
}

function carsOf(call: Call, text: string): PlannedCar[] {
  return call.blame('options.consist', () => parseConsist(text));
}

/** A layout, as scripts and the command line use it. Its own members are private at run time too. */
export class LayoutHandle implements api.Layout {
  readonly #layout: Layout;
  /** Those that the layout itself does not show: of its import, and of made-up traffic. */
  readonly #caveats: Caveat[];
  #groundIndex: SurfaceIndex | undefined;
  /** Set by the edits that no tool has checked. */
  #isUnchecked = false;

  constructor(layout: Layout, caveats: readonly Caveat[] = []) {
    this.#layout = layout;
    this.#caveats = [...caveats];
  }

  get name(): string {
    return this.#layout.settings.name;
  }

  entities(name?: string): api.Entity[] {
    new Call('entities').argument('name', name, z.string().optional());
    const found = entitiesWhere(this.#layout, (entity) => (name ?? entity.name) === entity.name);
    return found.map((entity) => this.#describe(entity));
  }

  caveats(): api.Caveat[] {
    return listedCaveats(this.#allCaveats());
  }

  copy(): LayoutHandle {
    const copy = new LayoutHandle(copyLayout(this.#layout), this.#caveats);
    copy.#isUnchecked = this.#isUnchecked;
    return copy;
  }

  configure(settings: api.Settings): void {
    const { rules, set, seed } = new Call('configure').argument(
      'settings',
      settings,
      SCHEMAS.settings,
    );
    const own = this.#layout.settings;
    const { preset, overrides } = rules ? plainPreset(own.rules, rules) : own.rules;
    const chosen = { preset, overrides: { ...overrides, ...set } };
    this.#layout.settings = { ...own, seed: seed ?? own.seed, rules: chosen };
  }

  addRails(from: api.Position, to: api.Position, options?: api.RailOptions): api.Position {
    const call = new Call('addRails');
    const { startDirection, endDirection } = call.argument('options', options, SCHEMAS.rails);
    const start = aimAt(this.#groundPoint(call, 'from', from), startDirection);
    const goal = aimAt(this.#groundPoint(call, 'to', to), endDirection);
    const { edit, end } = railsBetween(call, this.#ground(), start, goal);
    this.#apply(edit);
    return blueprintPosition(groundOf(this.#layout), end);
  }

  addSignal(at: api.Position, options?: { readonly chain?: boolean }): api.Entity {
    const call = new Call('addSignal');
    const name = call.argument('options', options, SCHEMAS.signal).chain
      ? CHAIN_SIGNAL
      : RAIL_SIGNAL;
    return this.#place(call, placeSignal(this.#ground(), name, this.#groundPoint(call, 'at', at)));
  }

  addStop(at: api.Position, name: string): api.Entity {
    const call = new Call('addStop');
    const point = this.#groundPoint(call, 'at', at);
    const fields = { station: call.argument('name', name, z.string().trim().min(1)) };
    return this.#place(call, placeStop(this.#ground(), point, { fields }));
  }

  addTrain(at: api.Position, options?: api.TrainOptions): number {
    const call = new Call('addTrain');
    const point = this.#groundPoint(call, 'at', at);
    const {
      consist = DEFAULT_CONSIST,
      stops = [],
      waitTicks = DEFAULT_WAIT_TICKS,
    } = call.argument('options', options, SCHEMAS.train);
    const [ground, cars] = [this.#ground(), carsOf(call, consist)];
    const entries = stops.map((stop) => timedEntry(stop, waitTicks));
    const { edit, id } = trainAt(call, ground, point, cars, entries);
    this.#apply(edit);
    return id;
  }

  addTraffic(count: number, options?: api.ConsistOption): void {
    const call = new Call('addTraffic');
    call.argument('count', count, countSchema.max(MAX_ADDED_TRAINS));
    const { consist } = call.argument('options', options, SCHEMAS.consist);
    if (consist !== undefined) carsOf(call, consist);
    this.#add({ traffic: [{ kind: 'trains', count, consist }] });
  }

  addRobots(count: number): void {
    this.#add({ traffic: [], robots: new Call('addRobots').argument('count', count, countSchema) });
  }

  addEntity(entity: api.NewEntity): api.Entity {
    const { position, ...rest } = new Call('addEntity').argument('entity', entity, SCHEMAS.entity);
    const surface = mainSurfaceOf(this.#layout);
    if (!surface) throw new InputError('This layout has no surface to build on.');
    const id = this.#layout.nextId;
    const record = { id, surface: surface.id, ...rest, ...pointOn(surface, position) };
    this.#apply({ label: 'Add entity', changes: [added('entities', record)] });
    this.#isUnchecked = true;
    return this.#describe(record);
  }

  setFields(id: number, fields: api.Fields): api.Entity {
    const call = new Call('setFields');
    const before = this.#entityWith(call, 'id', id);
    const patch = call.argument('fields', fields, fieldsSchema);
    const kept = Object.entries({ ...before.fields, ...patch }).filter(
      ([key]) => patch[key] !== null,
    );
    const after = { ...before, fields: Object.fromEntries(kept) };
    this.#apply({ label: 'Set fields', changes: [replaced('entities', before, after)] });
    this.#isUnchecked = true;
    return this.#describe(after);
  }

  remove(ids: readonly number[]): void {
    const call = new Call('remove');
    call.argument('ids', ids, z.array(z.int()));
    ids.forEach((id, index) => this.#entityWith(call, `ids[${index}]`, id));
    if (ids.length > 0) this.#apply(removeEntities(this.#layout, ids));
  }

  run(): RunHandle {
    const [layout, given] = [copyLayout(this.#checked()), [...this.#caveats]];
    return new RunHandle({ layout, edits: [] }, () => [...given, ...layoutCaveats(layout)]);
  }

  check(options?: api.ConsistOption): api.CheckResult {
    const call = new Call('check');
    const { consist } = call.argument('options', options, SCHEMAS.consist);
    const cars = consist === undefined ? undefined : carsOf(call, consist).length;
    return { ...findProblems(this.#checked(), cars), caveats: this.caveats() };
  }

  bench(options?: api.BenchOptions): api.BenchResult {
    const call = new Call('bench');
    const { consist = BENCH_DEFAULTS.consist, minutes = BENCH_DEFAULTS.minutes } = call.argument(
      'options',
      options,
      SCHEMAS.bench,
    );
    carsOf(call, consist);
    const result = benchJunction(this.#checked(), { consist, minutes, roles: {} }, () => {});
    const { ends, score, sets, deadlock, notes } = result;
    return {
      entries: ends.filter(isEntry).length,
      exits: ends.filter(isExit).length,
      score,
      sets,
      deadlock: deadlock && {
        tick: deadlock.tick,
        trains: deadlock.trains,
        routes: deadlock.routes,
      },
      notes,
      caveats: listedCaveats(this.#allCaveats(), 'trains'),
    };
  }

  toBlueprint(): api.ExportedBlueprint {
    const exported = exportLayout(this.#checked());
    refuseEmpty(exported);
    const { json, leftOut } = exported;
    return { string: encodeString(json), leftOut, warnings: exportWarnings(json) };
  }

  save(): string {
    return serializeLayout(this.#checked());
  }

  #allCaveats(): Caveat[] {
    return [...this.#caveats, ...layoutCaveats(this.#checked())];
  }

  /** The layout, held to the limits of a file. That takes a pass over all of it, so it is put off. */
  #checked(): Layout {
    if (this.#isUnchecked) parseLayout(serializeLayout(this.#layout));
    this.#isUnchecked = false;
    return this.#layout;
  }

  #ground(): SurfaceIndex {
    const ground = groundOf(this.#layout);
    if (!ground) throw new InputError('Track needs ground, and this layout has only platforms.');
    return (this.#groundIndex ??= new SurfaceIndex(this.#layout, ground.id));
  }

  #groundPoint(call: Call, name: string, position: unknown): Point {
    return pointOn(groundOf(this.#layout), call.argument(name, position, positionSchema));
  }

  #entityWith(call: Call, name: string, id: number): Entity {
    const entity = typeof id === 'number' ? this.#layout.entities.get(id) : undefined;
    return entity ?? call.refuse(name, `there is no entity with the id ${String(id)}`);
  }

  #describe(entity: Entity): api.Entity {
    const { id, surface, name, direction, fields = {} } = entity;
    const position = blueprintPosition(this.#layout.surfaces.get(surface), entity);
    // Records are shared between copies and runs, so a script must not get hold of one.
    return {
      id,
      surface,
      name,
      position,
      direction,
      fields: structuredClone(fields) as api.Fields,
    };
  }

  #place(call: Call, placement: EntityPlacement | undefined): api.Entity {
    if (!placement) call.refuse('at', `no track has a spot within ${SNAP_DISTANCE} tiles`);
    if (placement.problem) call.refuse('at', placement.problem);
    this.#apply(placementEdit(placement));
    return this.#describe(placement.entity);
  }

  #add(additions: Additions): void {
    const { edits, caveats } = applyAdditions(this.#checked(), additions);
    for (const edit of edits) this.#groundIndex?.follow(edit);
    this.#caveats.push(...caveats);
  }

  #apply(edit: Edit): void {
    applyEdit(this.#layout, edit);
    this.#groundIndex?.follow(edit);
  }
}
