import { asList, asNumber, asObject, type Json, type JsonObject } from '../../json';

// Before 2.0 each entity listed its own wires, so most stand twice.

const POLE_COPPER = 5;
const SWITCH_COPPER = { Cu0: 5, Cu1: 6 };
const COLOURS = ['red', 'green'];

type End = readonly [entity: Json, connector: number];

function circuitConnector(side: Json | undefined, colour: string): number {
  return (side === 2 ? 3 : 1) + COLOURS.indexOf(colour);
}

function* wiresOf(entity: JsonObject): Generator<[End, End]> {
  const self = entity.entity_number ?? null;
  const connections = asObject(entity.connections) ?? {};
  for (const side of [1, 2]) {
    for (const colour of COLOURS) {
      for (const link of asList(asObject(connections[side])?.[colour]).map(asObject)) {
        const far: End = [link?.entity_id ?? null, circuitConnector(link?.circuit_id, colour)];
        yield [[self, circuitConnector(side, colour)], far];
      }
    }
  }
  for (const [side, connector] of Object.entries(SWITCH_COPPER)) {
    for (const link of asList(connections[side]).map(asObject)) {
      const pole: End = [link?.entity_id ?? null, POLE_COPPER];
      yield [[self, connector], pole];
    }
  }
  for (const neighbour of asList(entity.neighbours)) {
    const pole: End = [neighbour, POLE_COPPER];
    yield [[self, POLE_COPPER], pole];
  }
}

/** The `wires` list of 2.0, with each wire once and its lower end first. */
export function collectWires(entities: readonly JsonObject[]): Json[] {
  const wires = new Map<string, Json>();
  for (const entity of entities) {
    if (!entity.connections && !entity.neighbours) continue;
    for (const ends of wiresOf(entity)) {
      const [from, to] = ends.sort(
        (a, b) => (asNumber(a[0]) ?? 0) - (asNumber(b[0]) ?? 0) || a[1] - b[1],
      );
      const wire = [...from, ...to];
      wires.set(JSON.stringify(wire), wire);
    }
  }
  return [...wires.values()];
}
