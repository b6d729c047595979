import { refuse, type Guest, type Me, type Refusal, type RoomSummary } from '@tumbletile/protocol';

/** A request that the server refused, or that did not reach it (`unavailable`). */
export class ApiError extends Error {
  readonly code: Refusal['code'];

  constructor({ code, message }: Pick<Refusal, 'code' | 'message'>) {
    super(message);
    this.name = 'ApiError';
    this.code = code;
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

const PATIENCE_MS = 20_000;

/** The HTTP routes of the server at this address, which includes any base path. */
export function createApi(server: string, token?: string): Api {
  const root = server.replace(/\/+$/, '');
  const noServer = (): ApiError =>
    new ApiError(refuse('unavailable', `No Tumbletile server answered at ${root}.`));

  async function request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const headers: Record<string, string> = {};
    if (token) headers.authorization = `Bearer ${token}`;
    if (body !== undefined) headers['content-type'] = 'application/json';
    let response: Response;
    let answer: unknown;
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      response = await fetch(root + path, { method, headers, signal, body: JSON.stringify(body) });
      answer = response.status === 204 ? undefined : await response.json();
    } catch {
      throw noServer();
    }
    if (response.ok) return answer as Body;
    // A proxy, or another service on that port, may fail in JSON of its own.
    const { code, message } = (answer ?? {}) as Partial<Refusal>;
    const isOurs = typeof code === 'string' && typeof message === 'string';
    throw isOurs ? new ApiError({ code, message }) : noServer();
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
