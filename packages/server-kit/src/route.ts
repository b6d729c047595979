import type { GuestId } from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import type { Request, Response } from 'express';
import type * as z from 'zod';

/** Who may call a route. */
export type Who =
  /** Anyone, and no token is read. */
  | 'public'
  /** Anyone, with or without a token. */
  | 'anyone'
  /** The same, but a private server wants its passphrase. */
  | 'visitor'
  /** Any guest, a managed one too. */
  | 'guest'
  /** A guest that is not managed. */
  | 'unmanaged'
  /** The same, but a private server wants its passphrase: the route starts something. */
  | 'starter'
  /** Whoever has the admin token. */
  | 'operator';

/** A request that may be answered, with its parts parsed. */
export interface Call<Body = unknown, Query = unknown> {
  guest: GuestId | null;
  managed: boolean;
  /** The hash of the guest's token. */
  device: string | null;
  /** Whom the limits count this against. */
  address: string;
  params: Record<string, string>;
  body: Body;
  query: Query;
  /** False on a private server, until this guest has given the passphrase. */
  admitted(): Promise<boolean>;
  request: Request;
  response: Response;
}

export interface GuestCall<Body = unknown, Query = unknown> extends Call<Body, Query> {
  guest: GuestId;
  device: string;
}

type CallBy<Caller, Body, Query> = Caller extends 'guest' | 'unmanaged' | 'starter'
  ? GuestCall<Body, Query>
  : Call<Body, Query>;

/** A handler that writes its own answer, such as a file, gives back the response. */
type Outcome<Answer> = Answer | Refusal | Response;

/** All that the server knows of a route: it guards, parses and documents from this. */
export interface Route<
  Caller extends Who = Who,
  Body = unknown,
  Query = unknown,
  Answer = unknown,
> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** After the base path, with `:name` for a part that varies. */
  path: string;
  summary: string;
  description?: string;
  who: Caller;
  /** Lets in, without a private server's passphrase, a caller who was invited to this. */
  invited?(call: NoInfer<CallBy<Caller, Body, Query>>): boolean | Promise<boolean>;
  body?: z.ZodType<Body>;
  /** In place of the limit on any message. */
  bodyBytes?: number;
  /** An object, with a field for each parameter. */
  query?: z.ZodType<Query>;
  /** Without one, success is 204. */
  answer?: z.ZodType<Answer>;
  /** The answer's, if it is not JSON. */
  mediaType?: string;
  handle(
    call: NoInfer<CallBy<Caller, Body, Query>>,
  ): NoInfer<Outcome<Answer> | Promise<Outcome<Answer>>>;
}

/** Checks a handler's types against the route's schemas. */
export function route<Caller extends Who, Body = unknown, Query = unknown, Answer = void>(
  declared: Route<Caller, Body, Query, Answer>,
): Route {
  return declared as Route;
}
