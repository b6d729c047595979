export { featureTables } from './feature-tables.ts';
export { serve, type Service, type Settings } from './serve.ts';
