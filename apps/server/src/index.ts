export { serve, type Service, type Settings } from './serve.ts';
