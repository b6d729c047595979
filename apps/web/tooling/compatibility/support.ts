import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { OLDEST } from '../browsers.ts';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Whether any of the oldest browsers lacks the feature. What MDN does not list is not too new. */
export function isTooNew(feature: Identifier | undefined, { prefixed = false } = {}): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const reached = (since: unknown, version: number): boolean =>
    typeof since === 'string' && parseFloat(since.replace('≤', '')) <= version;
  return Object.entries(OLDEST).some(
    ([browser, version]) =>
      ![support[browser as BrowserName] ?? []]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            reached(version_added, version) &&
            !reached(version_removed, version) &&
            !(flags ?? alternative_name) &&
            (prefixed || !prefix),
        ),
  );
}

/** What MDN lists under a feature: an interface's members, or a property's values. */
export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as never;
}

/** The part of this name. A name from the code under test may be `constructor`. */
export function partOf(feature: Identifier | undefined, ...path: string[]): Identifier | undefined {
  return path.reduce(
    (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined),
    feature,
  );
}
