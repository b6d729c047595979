import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Games } from '@tumbletile/engine';
import { commandSchema, TOKEN_HEADER } from '@tumbletile/protocol';
import type { Route, Who } from '@tumbletile/server-kit';
import type { Site } from '../http/public-url.ts';
import { Components, type JsonSchema } from './components.ts';
import { failureSchema, SERVER_MESSAGES } from './messages.ts';

type Security = Record<string, never[]>[];

const GUEST: Security = [{ token: [] }, { bearer: [] }];
const PRIVATE = 'On a private server it needs the passphrase.';

const CALLERS: Record<Who, { security: Security; note?: string }> = {
  public: { security: [] },
  anyone: { security: [{}, ...GUEST] },
  visitor: { security: [{}, ...GUEST], note: PRIVATE },
  guest: { security: GUEST },
  unmanaged: { security: GUEST, note: 'Not for a managed guest.' },
  starter: { security: GUEST, note: `Not for a managed guest. ${PRIVATE}` },
  operator: { security: [{ adminToken: [] }, { adminBearer: [] }] },
};

const ADMIN = 'The value of `--admin-token`. Without that flag, these routes are 404.';
const SECURITY_SCHEMES = {
  token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER, description: 'A guest’s token.' },
  bearer: { type: 'http', scheme: 'bearer', description: 'A guest’s token.' },
  adminToken: { type: 'apiKey', in: 'header', name: TOKEN_HEADER, description: ADMIN },
  adminBearer: { type: 'http', scheme: 'bearer', description: ADMIN },
};

const DESCRIPTION =
  'Later versions add fields, so ignore those that you do not know. Rooms are played over socket.io, whose messages are the schemas `Command`, `Answer`, `Update`, `Presence`, `Talk` and `Notice`.';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const contentOf = (schema: JsonSchema, type = 'application/json'): object => ({
  [type]: { schema },
});

/** `GET /api/rooms/:code` is `getRoomsByCode`. */
function operationId({ method, path }: Route): string {
  const words = path
    .replace(/^\/api/, '')
    .replaceAll(':', 'by/')
    .split(/\W+/);
  return method.toLowerCase() + words.map(capitalised).join('');
}

function parametersOf({ path, query }: Route, components: Components): object[] {
  const { properties = {}, required = [] } = query ? components.convert(query) : {};
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      ...{ name, in: 'path', required: true },
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      ...{ name, in: 'query', required: required.includes(name) },
      schema,
    })),
  ];
}

function operationOf(route: Route, components: Components, failure: JsonSchema): object {
  const { summary, description, body, answer, mediaType } = route;
  const { security, note } = CALLERS[route.who];
  const invited = route.invited && 'A caller who was invited needs none.';
  return {
    operationId: operationId(route),
    tags: [/^\/api\/([a-z-]+)/.exec(route.path)?.[1] ?? 'server'],
    summary,
    description: [description, note, invited].filter(Boolean).join(' ') || undefined,
    security,
    parameters: parametersOf(route, components),
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: contentOf(components.convert(body)),
    },
    responses: {
      ...(answer
        ? {
            200: { description: 'Done', content: contentOf(components.convert(answer), mediaType) },
          }
        : { 204: { description: 'Done' } }),
      default: { description: 'Refused', content: contentOf(failure) },
    },
  };
}

/** The OpenAPI document of these routes, from the schemas with which the server reads its input. */
export async function documentOf(
  routes: readonly Route[],
  games: Games,
  site: Site,
): Promise<object> {
  const components = new Components();
  const failure = components.add('Failure', failureSchema);
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const operations = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[route.method.toLowerCase()] = operationOf(route, components, failure);
    // Converting them all at once would hold up play.
    await nextTurn();
  }

  components.add('Command', commandSchema, 'The socket message `command`, from a client.');
  for (const [name, schema] of Object.entries(SERVER_MESSAGES)) components.add(name, schema);
  for (const { id, title, options, move } of games.values()) {
    components.add(`${capitalised(id)}Options`, options, `The \`options\` of ${title}.`);
    components.add(`${capitalised(id)}Move`, move, `A command’s \`move\` in ${title}.`);
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Tumbletile', version: site.version, description: DESCRIPTION },
    servers: [{ url: site.basePath || '/' }],
    paths,
    components: { schemas: components.schemas, securitySchemes: SECURITY_SCHEMES },
  };
}
