import { expect, it } from 'vitest';
import { exampleLayout } from '@main/engine/examples/examples';
import { SimulationHost } from '@main/engine/host/simulation-host';
import { serializeLayout } from '@shared/formats/layout/file';
import { removed } from '@shared/layout/edit';

it('a live edit holds from the first tick when another design is compared', () => {
  const host = new SimulationHost(() => 0);
  const { session } = host;
  session.load(exampleLayout('ship'));
  session.timeline.seek(180);
  const collector = [...session.layout.entities.values()].find(({ name }) =>
    /collector/.test(name),
  );
  session.edit(1, { label: 'Remove', changes: [removed('entities', collector)] });
  host.answer('compare', { layout: serializeLayout(exampleLayout('ship')) });
  session.playable.seek(120);
  const counts = session.timelines.map(({ world }) => world.totals().platforms.collectors.length);
  expect(counts).toEqual([3, 4]);
});
