import { request } from './api.ts';
import { myName } from './name.ts';

/** The guest's earlier key, if it had one, stops working. */
export async function makeRecoveryKey(): Promise<string> {
  return (await request<{ key: string }>('POST', '/api/me/recovery-key', { name: myName() })).key;
}
