import { ApiError, createApi } from '@tumbletile/client';
import { currentGuest, renewGuest, serverUrl } from './identity.ts';

/** Calls a route, such as `/api/me`, as this browser's guest. Rejects with an `ApiError`. */
export async function request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
  const guest = await currentGuest();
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
  return createApi(serverUrl).request(method, path, body);
}
