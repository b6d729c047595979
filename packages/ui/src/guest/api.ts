import { ApiError, createApi } from '@tumbletile/client';
import { currentGuest, renewGuest, serverUrl } from './identity.ts';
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
    return await createApi(serverUrl, guest.token).request(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'unauthorized') throw error;
    return createApi(serverUrl, (await renewGuest(guest)).token).request(method, path, body);
  }
}

/** Calls a route that needs no guest. */
export function requestAnonymously<Body>(
  method: string,
  path: string,
  body?: unknown,
): Promise<Body> {
  return askDevice(path) ?? createApi(serverUrl).request(method, path, body);
}
