import { reworded } from '@tumbletile/messages';
import { TOKEN_HEADER } from '@tumbletile/protocol';
import type { Guest, Me, Refusal, RoomSummary } from '@tumbletile/protocol';
import { refuse } from './messages/index.ts';
import { readServerAddress } from './server-address.ts';
import { afterTimeout } from './timers.ts';

/** A request that the server refused, or that did not reach it (`unavailable`). */
export class ApiError extends Error {
  readonly code: Refusal['code'];
  readonly reason: Refusal['reason'];
  readonly params: Refusal['params'];

  constructor(refusal: Omit<Refusal, 'ok'>) {
    super(reworded(refusal).message);
    this.name = 'ApiError';
    this.code = refusal.code;
    this.reason = refusal.reason;
    this.params = refusal.params;
  }
}

export interface Api {
  /** Any route, by its path after the server's address. Rejects with an `ApiError`. */
  request<Body>(method: string, path: string, body?: unknown): Promise<Body>;
  createGuest(): Promise<Guest>;
  me(): Promise<Me>;
  createRoom(game: string, options?: unknown): Promise<{ code: string }>;
  quickMatch(game: string, name: string): Promise<{ code: string }>;
  room(code: string): Promise<RoomSummary>;
}

/** In a page, the `reason` of an `ApiError` when nothing answered, or only a proxy did. */
export const NO_ANSWER = 'client.needs-server';

const TIMEOUT_MS = 20_000;

/** The HTTP routes of the server at this address, which includes any base path. */
export function createApi(server: string, token?: string): Api {
  const { root, proxyHeaders } = readServerAddress(server);
  const inPage = 'document' in globalThis;
  // Older servers read only `Authorization`. In a page, it would replace a proxy's password.
  const bearer = inPage ? {} : { authorization: `Bearer ${token}` };
  const tokenHeaders = token ? { ...bearer, [TOKEN_HEADER]: token } : {};

  async function request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const headers: Record<string, string> = Object.assign({}, tokenHeaders, proxyHeaders);
    if (body !== undefined) headers['content-type'] = 'application/json';
    const timeout = new AbortController();
    const sent = { method, headers, signal: timeout.signal, body: JSON.stringify(body) };
    const cancel = afterTimeout(TIMEOUT_MS, () => timeout.abort());
    const response = await fetch(root + path, sent).catch(() => undefined);
    const answer: unknown = await response?.json().catch(() => undefined);
    cancel();

    if (response?.ok && (answer !== undefined || response.status === 204)) return answer as Body;
    // A proxy, or another service on that port, may fail in JSON of its own.
    const { code, message, reason, params } = (answer ?? {}) as Partial<Refusal>;
    if (typeof code === 'string' && typeof message === 'string')
      throw new ApiError({ code, message, reason, params });
    const silence = inPage ? NO_ANSWER : 'client.no-server';
    const why = response?.status === 401 ? 'client.proxy-password' : silence;
    throw new ApiError(refuse('unavailable', why, { address: root }));
  }

  return {
    request,
    createGuest: () => request('POST', '/api/guests'),
    me: () => request('GET', '/api/me'),
    createRoom: (game, options) => request('POST', '/api/rooms', { game, options }),
    quickMatch: (game, name) => request('POST', '/api/quick-match', { game, name }),
    room: (code) => request('GET', `/api/rooms/${encodeURIComponent(code)}`),
  };
}
