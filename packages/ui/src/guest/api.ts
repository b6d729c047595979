import { ApiError, createApi } from '@tumbletile/client';
import { currentGuest, serverUrl } from './identity.ts';
import type { Guest } from '@tumbletile/protocol';
import { askDevice } from '../app/on-device.ts';

/** Calls a route, such as `/api/me`, as this page's guest. Rejects with an `ApiError`. */
export async function request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
  return askDevice<Body>(path) ?? requestAs(await currentGuest(), method, path, body);
}

export async function requestAs<Body>(
  guest: Guest,
  method: string,
  path: string,
  body?: unknown,
): Promise<Body> {
  try {
    return await requestOnceAdmitted(guest, method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'unauthorized') throw error;
    const { renewGuest } = await import('./renew-guest.ts');
    return requestOnceAdmitted(await renewGuest(guest), method, path, body);
  }
}

/** Where a private server wants its passphrase, this asks for it and then carries on. */
async function requestOnceAdmitted<Body>(
  { token }: Guest,
  method: string,
  path: string,
  body?: unknown,
): Promise<Body> {
  const { request } = createApi(serverUrl, token);
  return request<Body>(method, path, body).catch(async (error: ApiError) => {
    if (error.code !== 'passphrase-needed') throw error;
    const { askPassphrase } = await import('./passphrase.ts');
    if (await askPassphrase((passphrase) => request('POST', '/api/me/passphrase', { passphrase })))
      return request(method, path, body);
    throw error;
  });
}

/** Calls a route that needs no guest. */
export function requestAnonymously<Body>(
  method: string,
  path: string,
  body?: unknown,
): Promise<Body> {
  return askDevice(path) ?? createApi(serverUrl).request(method, path, body);
}
