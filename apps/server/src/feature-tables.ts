import type { FeatureTables } from '@tumbletile/store';
import { createFeatures } from './features.ts';
import { admissionTables } from './operator/passphrase.ts';

/** What a store must be opened with to serve these features. */
export function featureTables(features = createFeatures()): FeatureTables[] {
  return [admissionTables, ...features.flatMap(({ tables }) => tables ?? [])];
}
