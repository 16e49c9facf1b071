import { describe, expect, it } from 'vitest';
import { chest, roboport } from '@main/engine/examples/robot-parts';
import { applyEdit } from '@shared/layout/edit';
import { addRobots } from '@shared/editing/robots/add-robots';
import { readRoboport } from '@shared/robots/roboport-settings';
import { tickyard, tickyardJson } from '../../support/cli';
import { hasRealData, realPath } from '../../support/real-data';
import { robotLayout, RobotRun } from '../../support/robot-run';

function withRobots(entities, count) {
  const layout = robotLayout(entities);
  applyEdit(layout, addRobots(layout, { count }).edit);
  return layout;
}

const produced = (layout, id) => Object.keys(layout.entities.get(id).standIn?.chest.produces ?? {});

describe('adding robots', () => {
  const factory = [
    roboport(0, 0),
    chest('passive-provider', 10, 3),
    chest('passive-provider', -10, 3),
    chest('requester', 0, 10, { requests: { 'iron-gear-wheel': 10, coal: 10, stone: 10 } }),
    { name: 'inserter', x: 10.5, y: 2.5, direction: 0 },
    {
      name: 'assembling-machine-2',
      x: 10.5,
      y: 0.5,
      direction: 0,
      fields: { recipe: 'iron-gear-wheel' },
    },
  ];

  it("gives a provider its machine's product, and another all the rest", () => {
    const layout = withRobots(factory, 10);
    expect([produced(layout, 3), produced(layout, 4)]).toEqual([
      ['iron-gear-wheel'],
      ['coal', 'stone'],
    ]);
  });

  it('sets a demand that the robots keep up with', () => {
    const { delivered, pending } = new RobotRun(withRobots(factory, 10)).run(36_000).totals;
    expect(delivered).toBeGreaterThan(400);
    expect(pending).toBeLessThan(20);
  });

  it('leaves fast robots time to charge', () => {
    // Requests this large can keep every robot in the air.
    const requesters = [-12, -4, 4, 12].map((y) =>
      chest('requester', 20, y, { requests: { coal: 400 } }),
    );
    const parts = [roboport(0, 0), chest('passive-provider', -20, 0), ...requesters];
    const layout = robotLayout(parts, { speedLevel: 6, cargoLevel: 3 });
    applyEdit(layout, addRobots(layout, { count: 200 }).edit);
    const run = new RobotRun(layout).run(36_000);
    expect(run.world.gauges().robotsQueuing).toBeLessThan(20);
    expect(run.totals.pending).toBeLessThan(20);
    expect(run.totals.delivered).toBeGreaterThan(1000);
  });

  it('invents no supply of what is made in a network that is cut off', () => {
    const deliveredWithGap = (gap) => {
      const wanted = { requests: { 'iron-gear-wheel': 10 } };
      const beyond = [
        roboport(50 + gap, 0),
        chest('requester', 55, 5, wanted),
        chest('storage', 60, 5),
      ];
      const layout = withRobots(
        [...factory.filter(({ name }) => name !== 'requester-chest'), ...beyond],
        10,
      );
      return new RobotRun(layout).run(3000).totals.delivered;
    };
    expect(deliveredWithGap(0)).toBeGreaterThan(0);
    expect(deliveredWithGap(1)).toBe(0);
  });

  it('has no tasks pending before there are robots', () => {
    expect(new RobotRun(robotLayout(factory)).run(60).totals.pending).toBe(0);
  });

  it('gives robots that work on past tick 2³¹', () => {
    const run = new RobotRun(withRobots(factory, 10));
    run.world.journal.tick = 2 ** 31 - 600;
    const before = run.run(6000).totals.delivered;
    expect(run.run(6000).totals.delivered - before).toBeGreaterThan(50);
  });

  it('keeps the values that the user has set', () => {
    const own = chest('storage', 5, 5, { contents: { coal: 3 } });
    const layout = withRobots([...factory, own], 10);
    expect(layout.entities.get(8).standIn).toEqual(own.standIn);
    expect(produced(layout, 4)).toEqual(['stone']);
  });

  it('spreads them evenly, as far as there is room', () => {
    const layout = withRobots(
      [roboport(0, 0, { construction: 300 }), roboport(9, 0), roboport(99, 0)],
      251,
    );
    expect([2, 3, 4].map((id) => readRoboport(layout.entities.get(id)).robots[0])).toEqual([
      50, 101, 100,
    ]);
  });

  it('explains why robots cannot be added', () => {
    expect(() => withRobots([], 5)).toThrow('Robots need a roboport');
    expect(() => withRobots(factory, 351)).toThrow('room for 350 more robots');
  });
});

describe.skipIf(!hasRealData)('a real base', () => {
  it.each([
    ['cornernote-ore-to-mall.txt', 2000, []],
    ['mega-mall-0-17.txt', 300, []],
    ['whiteboard-nauvis.txt', 500, ['--pick', '0.1']],
  ])('%s delivers with --robots %i', async (file, count, pick) => {
    const input = [realPath(`robots/${file}`), ...pick, '--robots', String(count)];
    const { robots } = await tickyardJson(['run', ...input, '--ticks', '2700']);
    expect(robots.count).toBe(count);
    expect(robots.delivered).toBeGreaterThan(count / 4);
  });

  it('has its assumptions listed', async () => {
    const { out } = await tickyard([
      'run',
      realPath('robots/mega-mall-0-17.txt'),
      '--robots',
      '50',
      '--ticks',
      '1',
    ]);
    expect(out).toMatch(/chests that a machine feeds/);
  });
});
