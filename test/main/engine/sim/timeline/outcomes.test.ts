import { describe, expect, it } from 'vitest';
import { exampleLayout } from '@main/engine/examples/examples';
import { stepToHit } from '@main/engine/sim/timeline/breakpoints';
import { Timeline } from '@main/engine/sim/timeline/timeline';
import { stageAt } from '@shared/inspect/stages';
import { VERDICT_NAMES, VERDICTS } from '@shared/inspect/platforms';

function hitsOf(name, condition, count) {
  const timeline = new Timeline(exampleLayout(name));
  const hits = [];
  while (hits.length < count && timeline.tick < 20_000) {
    const hit = stepToHit(timeline, [{ condition, subject: null, area: null }]);
    if (hit) hits.push(hit);
  }
  expect(hits).toHaveLength(count);
  return { timeline, hits };
}

describe('a breakpoint on an outcome', () => {
  it('opens the choice of the chunk that was caught', () => {
    const { timeline, hits } = hitsOf('collector', { kind: 'event', event: 'catch' }, 12);
    for (const hit of hits) {
      const { candidates, decidedAt } = timeline.explain(hit.decision);
      const rendezvous = candidates[0].shapes.find(({ role }) => role === 'goal').at;
      expect(Math.hypot(rendezvous.x - hit.x, rendezvous.y - hit.y)).toBeLessThan(0.01);
      expect(decidedAt.tick + candidates[0].cost).toBe(hit.tick);
    }
  });

  it("shows a catch's path search with g, h and f", () => {
    const { timeline, hits } = hitsOf('concave-hull', { kind: 'event', event: 'catch' }, 1);
    const { stages, steps } = timeline.explain(hits[0].decision);
    expect(stages.map(({ label }) => label)).toEqual(['Chunks', 'Path', 'Swing']);
    const ofPath = steps.filter((_, index) => stageAt(stages, index) === stages[1]);
    const [, g, h, f] = ofPath.flatMap(({ rows }) => rows).find(({ cells }) => cells).cells;
    expect(stages[1].table.columns).toEqual(['Node', 'g', 'h', 'f']);
    expect(g + h).toBeCloseTo(f, 1);
  });

  it('opens the verdict on the chunk that was missed', () => {
    const { timeline, hits } = hitsOf('collector', { kind: 'event', event: 'miss' }, 8);
    for (const { decision } of hits) {
      const verdict = VERDICTS[VERDICT_NAMES[timeline.events.find(decision).value]];
      expect(timeline.explain(decision).title).toMatch(
        new RegExp(`^Chunk \\d+ missed: ${verdict}$`),
      );
    }
  });

  it("opens the verdict on a robot's wait to charge", () => {
    const { timeline, hits } = hitsOf('charging', { kind: 'long-wait', ticks: 59 }, 1);
    expect(hits[0].decision).toBeNull();
    expect(timeline.world.probe(hits[0].probe).headline.text).toMatch(
      /^It has queued for 1(\.0)? s/,
    );
  });
});
