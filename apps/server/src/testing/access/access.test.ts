import { Validator } from '@seriousme/openapi-schema-validator';
import { startPushService } from '@tumbletile/alerts/server/testing/push-service.ts';
import { createApi } from '@tumbletile/client';
import { commandSchema } from '@tumbletile/protocol';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ManualClock } from '../manual-clock.ts';
import { startTestServer } from '../test-server.ts';
import { samplesIn } from './requests.ts';
import { CALLERS, COMMANDS, ROUTES, type Outcome } from './table.ts';
import { walkCommand, walkRoute, type CommandWalk, type Exchange } from './walk.ts';
import { buildWorld, DECK, SECRETS } from './world.ts';

const push = await startPushService();
const subscription = push.subscribe('owner');
const server = await startTestServer({
  ...SECRETS,
  clock: new ManualClock(),
  deck: DECK,
  pushOrigins: [new URL(subscription.endpoint).origin],
});
afterAll(() => server.close().finally(() => push.close()));

const commands = new Map<string, CommandWalk>();
const routes = new Map<string, Exchange[]>();
beforeAll(async () => {
  const world = await buildWorld(server);
  for (const type of Object.keys(COMMANDS)) commands.set(type, await walkCommand(world, type));
  server.fixOutcomes({});
  const samples = samplesIn(world, subscription);
  for (const route of Object.keys(ROUTES))
    routes.set(route, await walkRoute(world, route, samples[route]));
}, 180_000);

const served = server.routes.map(({ method, path }) => `${method} ${path}`).sort();
const byCaller = (outcomes: readonly Outcome[]): object =>
  Object.fromEntries(CALLERS.map((caller, column) => [caller, outcomes[column]]));

describe('who may do what', () => {
  test('the table has every route and every command', () => {
    expect(Object.keys(ROUTES).sort()).toEqual(served);
    const types = commandSchema.options.map(({ shape }) => shape.type.value);
    expect(Object.keys(COMMANDS).sort()).toEqual(types.sort());
  });

  test.each(Object.entries(ROUTES))('%s', (route, line) => {
    expect(byCaller(routes.get(route)!.map(({ outcome }) => outcome))).toEqual(byCaller(line));
  });

  test.each(Object.entries(COMMANDS))('the command %s', (type, line) => {
    const outcomes = commands.get(type)!.answers.map((answer) => (answer.ok ? 'ok' : answer.code));
    expect(byCaller(outcomes)).toEqual(byCaller(line));
  });
});

describe('the OpenAPI document', async () => {
  const document = await createApi(server.url).request<{ paths: Record<string, object> }>(
    'GET',
    '/api/openapi.json',
  );
  // The document leaves objects open for later versions. This one must have no field that it omits.
  const closed = JSON.parse(
    JSON.stringify(document),
    (_key, part: Record<string, unknown> | null) =>
      part?.type === 'object' && part.properties ? { additionalProperties: false, ...part } : part,
  ) as object;
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    code: { optimize: false },
  }).addSchema(closed, 'api');

  function expectToFit(value: unknown, ...path: string[]): void {
    const pointer = path.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`api#/${pointer}`);
    expect(validate, pointer).toBeDefined();
    expect(validate!(value) ? [] : validate!.errors, JSON.stringify(value)).toEqual([]);
  }

  test('is valid OpenAPI 3.1, and has every route', async () => {
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
    const listed = Object.entries(document.paths).flatMap(([path, operations]) =>
      Object.keys(operations).map(
        (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      ),
    );
    expect(listed.sort()).toEqual(served);
  });

  test.each(Object.keys(ROUTES))('fits what %s takes and gives', (route) => {
    const [method = '', path = ''] = route.split(' ');
    const operation = ['paths', path.replace(/:(\w+)/g, '{$1}'), method.toLowerCase()];
    for (const { outcome, sent, status, mediaType = '', answer } of routes.get(route)!) {
      if (sent)
        expectToFit(sent, ...operation, 'requestBody', 'content', 'application/json', 'schema');
      const response = [...operation, 'responses', outcome === 'ok' ? String(status) : 'default'];
      if (status === 204) expect(document).toHaveProperty(response);
      else expectToFit(answer, ...response, 'content', mediaType, 'schema');
      if (outcome !== 'ok') expect(answer).toHaveProperty('reason');
    }
  });

  test.each(Object.keys(COMMANDS))('fits the messages around %s', (type) => {
    const { command, answers, host } = commands.get(type)!;
    const messages = {
      Command: [command],
      Answer: answers,
      Update: host.updates,
      Presence: [host.presence],
      Talk: host.talk,
    };
    for (const [name, values] of Object.entries(messages))
      for (const value of values) expectToFit(value, 'components', 'schemas', name);
  });
});
