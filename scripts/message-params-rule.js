// An ESLint rule: a call that names a message gives each parameter that the message has.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isLiteralElement, isPoundElement, parse } from '@formatjs/icu-messageformat-parser';
import { globSync } from 'tinyglobby';

const english = Object.assign(
  Object.create(null),
  ...globSync('{apps,packages,examples}/**/messages/en.json', {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    ignore: ['**/node_modules', '**/dist'],
    absolute: true,
  }).map((path) => JSON.parse(readFileSync(path, 'utf8'))),
);

function parametersOf(elements) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    if (element.children) return parametersOf(element.children);
    const branches = Object.values(element.options ?? {});
    return [element.value, ...branches.flatMap(({ value }) => parametersOf(value))];
  });
}

export default {
  create: (context) => ({
    'CallExpression > Literal.arguments'(key) {
      const { callee, arguments: all } = key.parent;
      const isWorded = ['t', 'refuse'].includes(callee.name ?? callee.object?.name);
      if (!isWorded || !english[key.value]) return;
      const { properties } = all[all.indexOf(key) + 1] ?? { properties: [] };
      // A variable or a spread may hold anything.
      if (!properties?.every((property) => property.key)) return;
      const given = properties.map((property) => property.key.name);
      for (const name of new Set(parametersOf(parse(english[key.value])))) {
        if (!given.includes(name)) context.report({ node: key, message: `Give it ${name}.` });
      }
    },
  }),
};
