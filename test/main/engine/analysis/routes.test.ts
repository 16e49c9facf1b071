import { expect, it, vi } from 'vitest';
import { routesBetweenStops } from '@main/engine/analysis/routes';
import { exampleLayout } from '@main/engine/examples/examples';
import { CostTables } from '@main/engine/sim/trains/search/cost-tables';
import { emptyTraffic } from '@main/engine/sim/trains/search/empty-traffic';
import { Pathfinder } from '@main/engine/sim/trains/search/pathfinder';
import { NONE } from '@shared/base/none';
import { PRESETS } from '@shared/rules/definition';
import { resolveRules } from '@shared/rules/rules';
import { networkOf } from '@shared/track/build-network';
import { nodeLength, toTrackPosition } from '@shared/track/navigate';

/** The slow twin: one search for each pair. */
function searchEachPair(network, rules) {
  const pathfinder = new Pathfinder(network, rules);
  const traffic = emptyTraffic(network);
  return [...network.stopNode].flatMap(([from, node]) => {
    const position = toTrackPosition(network, { node, offset: nodeLength(network, node) });
    const query = { train: NONE, starts: [{ position, inChainSection: false }], passedGoal: NONE };
    return [...network.stopNode.keys()].flatMap((to) => {
      const { found, nodes, cost } = pathfinder.find({ ...query, goals: [to] }, traffic);
      if (!found || to === from) return [];
      const driven = nodes.slice(1);
      const length = driven.reduce((sum, next) => sum + nodeLength(network, next), 0);
      const ends = [...driven.slice(0, -1), ...driven.map((next) => next ^ 1)];
      const stopsPassed = ends.filter((end) => network.exitStop[end] !== NONE).length;
      return { from, to, cost, length: expect.closeTo(length, 2), stopsPassed };
    });
  });
}

it.each(PRESETS)('routes between stops are those of the search, by the rules of %s', (preset) => {
  const rules = resolveRules({ preset, overrides: {} });
  for (const name of ['city-grid', 'opposite-stop-first', 'opposite-stop-last', 'single-segment']) {
    const network = networkOf(exampleLayout(name));
    expect([...routesBetweenStops(network, rules)]).toEqual(searchEachPair(network, rules));
  }
});

it("needs each goal's cost table once, as a large base's tables do not all fit in memory", () => {
  const network = networkOf(exampleLayout('city-grid'));
  const setGoals = vi.spyOn(CostTables.prototype, 'setGoals');
  const routes = [...routesBetweenStops(network, resolveRules({ preset: '2.0', overrides: {} }))];
  expect([routes.length, setGoals.mock.calls.length]).toEqual([24 * 23, 24]);
  setGoals.mockRestore();
});
