export * from './api.ts';
export * from './connection.ts';
export { createNonce } from './nonce.ts';
