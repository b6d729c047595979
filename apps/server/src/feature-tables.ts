import type { FeatureTables } from '@tumbletile/store';
import { createFeatures } from './features.ts';

/** What a store must be opened with to serve these features. */
export function featureTables(features = createFeatures()): FeatureTables[] {
  return features.flatMap(({ tables }) => tables ?? []);
}
