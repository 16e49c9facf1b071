import type { Site } from './site';

/** Works something out from a site when first asked, and again after each edit. */
export function perRevision<Value>(work: (site: Site) => Value): (site: Site) => Value {
  const known = new WeakMap<Site, { revision: number; value: Value }>();
  return (site) => {
    const last = known.get(site);
    if (last?.revision === site.revision) return last.value;
    const value = work(site);
    known.set(site, { revision: site.revision, value });
    return value;
  };
}
