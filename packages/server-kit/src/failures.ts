import { UnknownRules } from '@tumbletile/engine';
import { isRefusal, type Refusal, type RefusalCode } from '@tumbletile/protocol';
import { INTERNAL_ERROR, UNAVAILABLE, unknownRules } from '@tumbletile/runtime';
import { StoreError } from '@tumbletile/store';
import type { ErrorRequestHandler } from 'express';
import { refuse } from './messages/index.ts';
import type { Services } from './services.ts';

export const NO_GUEST = refuse('unauthorized', 'server.no-guest');

export const NOT_FOR_MANAGED = refuse('forbidden', 'server.managed-guest');

export const NOTHING_HERE = refuse('not-found', 'server.nothing-here');

const STATUSES: Partial<Record<RefusalCode, number>> = {
  'bad-request': 400,
  unauthorized: 401,
  forbidden: 403,
  'passphrase-needed': 403,
  'not-host': 403,
  'not-your-seat': 403,
  'not-found': 404,
  'room-not-found': 404,
  'too-large': 413,
  'rate-limited': 429,
  'internal-error': 500,
  unavailable: 503,
};

export function statusOf({ code }: Refusal): number {
  return STATUSES[code] ?? 409;
}

/** Turns a refusal, or whatever was thrown, into a status and `{code, message, reason, params}`. */
export function answerFailures({ logger, metrics }: Services): ErrorRequestHandler {
  function refusalFor(error: unknown): Refusal {
    if (isRefusal(error)) return error;
    if (error instanceof UnknownRules) return unknownRules(error);
    const {
      type,
      status = 500,
      limit = 0,
    } = error as { type?: string; status?: number; limit?: number };
    if (type === 'entity.too.large')
      return refuse('too-large', 'server.too-large', { kilobytes: limit / 1024 });
    if (type === 'entity.parse.failed') return refuse('bad-request', 'server.not-json');
    if (status < 500) return refuse('bad-request', 'server.undecodable');
    if (error instanceof StoreError) {
      logger.warn(error.message);
      return UNAVAILABLE;
    }
    logger.error({ err: error }, 'A request failed.');
    return INTERNAL_ERROR;
  }

  return (error, _request, response, _next) => {
    const refusal = refusalFor(error);
    metrics?.refused(refusal.code);
    const { ok: _ok, ...body } = refusal;
    response.status(statusOf(refusal)).json(body);
  };
}
