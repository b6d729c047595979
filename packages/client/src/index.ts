export * from './api.ts';
export * from './connect.ts';
export * from './connection.ts';
export { createNonce } from './nonce.ts';
export type * from './transport.ts';
