import { expect, it } from 'vitest';
import { perRevision } from '@shared/editing/per-revision';

it('works again only for another site, or after an edit', () => {
  let times = 0;
  const count = perRevision(() => ++times);
  const [site, other] = [{ revision: 0 }, { revision: 0 }];
  expect([count(site), count(other), count(site)]).toEqual([1, 2, 1]);
  site.revision++;
  expect([count(site), count(other)]).toEqual([3, 2]);
});
