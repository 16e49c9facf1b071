import { describe, expect, it } from 'vitest';
import { Timeline } from '@main/engine/sim/timeline/timeline';
import { NORTH, SOUTH } from '@shared/geometry/heading';
import { PlatformRun, quietPlatform } from '../../../../support/platform-run';

/** A slow chunk crosses in front of the bow every 4 seconds. */
function throwAcrossBow(builder, count) {
  for (let index = 0; index < count; index++) {
    builder.throw(
      { x: -14, y: -9 },
      { kind: 'metallic', tick: 1 + index * 240, velocity: [0.1, 0] },
    );
  }
}

describe("a collector's averages", () => {
  it('start again when it is moved, and rewind with the run', () => {
    const builder = quietPlatform();
    const id = builder.collector(0.5, 4.5, SOUTH);
    throwAcrossBow(builder, 60);
    const timeline = new Timeline(builder.layout);
    const figures = () => timeline.world.totals().platforms.collectors[0];
    timeline.seek(7200);
    const before = builder.layout.entities.get(id);
    const after = { ...before, y: -4.5, direction: NORTH };
    timeline.edit({ label: 'Move', changes: [{ table: 'entities', before, after }] });
    timeline.seek(10_800);
    expect(Math.abs(figures().perMinute - 15)).toBeLessThanOrEqual(1);
    expect(figures().sinceTick).toBe(7200);
    timeline.seek(3600);
    expect(figures()).toMatchObject({ sinceTick: 0, perMinute: 0 });
  });

  it('do not blame it for chunks that a neighbour caught', () => {
    const builder = quietPlatform();
    for (const x of [-1.5, 1.5]) builder.collector(x, -4.5, NORTH);
    for (let index = 0; index < 10; index++) {
      builder.throw({ x: 0, y: -25 }, { kind: 'oxide', tick: 1 + index * 240, velocity: [0, 0.1] });
    }
    const { collectors, missed } = new PlatformRun(builder.layout).run(3000).totals;
    expect(missed).toBe(0);
    expect(collectors.map(({ catchRate }) => catchRate)).toEqual([1, 1]);
    expect(collectors.some(({ takenByOthers }) => takenByOthers > 0)).toBe(true);
  });
});
