import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type AnyNode, type Program } from 'acorn';
import { full, simple } from 'acorn-walk';
import { isTooNew, mdn, partOf, partsOf } from './support.ts';

const builtins = partOf(mdn.javascript, 'builtins');
const syntax = (name: string): Identifier | undefined =>
  partOf(mdn.javascript, 'regular_expressions', name);

const GLOBAL_OBJECTS = ['window', 'globalThis', 'self'];
const INSTANCES = new Map([
  ['navigator', 'Navigator'],
  ['document', 'Document'],
  ['crypto', 'Crypto'],
  ['performance', 'Performance'],
]);
const GIVES_ITERATOR = ['keys', 'values', 'entries', 'matchAll'];

/** The bundler turns a literal that is too new into `RegExp("…")`, so strings are searched too. */
const PATTERNS = [
  { name: 'lookbehind', pattern: /\(\?<[=!]/, feature: syntax('lookbehind_assertion') },
  { name: 'regex modifier', pattern: /\(\?(?=-?[ims])[ims-]+:/, feature: syntax('modifier') },
].filter(({ feature }) => isTooNew(feature));

/** Built code has no types, so a method is too new only if it is so on every interface. */
const NEW_METHODS = (() => {
  const members = [builtins, partOf(builtins, 'Intl'), mdn.api]
    .flatMap(partsOf)
    .flatMap(([, type]) => partsOf(type))
    .map(([name, member]) => [name.replace(/_static$/, ''), member] as const);
  const old = new Set(members.filter(([, member]) => !isTooNew(member)).map(([name]) => name));
  const standard = members.filter(([, member]) => member.__compat?.status?.experimental === false);
  return new Set(standard.map(([name]) => name).filter((name) => !old.has(name)));
})();

const globalFeature = (name: string): Identifier | undefined =>
  partOf(builtins, name) ?? partOf(mdn.api, name) ?? partOf(mdn.api, 'Window', name);

function nameOf(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'MemberExpression' && !node.computed ? nameOf(node.property) : '';
}

/** The variables and the methods that this code defines itself, which are no browser's. */
function definedIn(programs: Program[]): { variables: Set<string>; methods: Set<string> } {
  const [variables, methods] = [new Set<string>(), new Set<string>()];
  for (const program of programs) {
    // acorn-walk's types leave out the visitor of the names that patterns bind.
    simple(program, { VariablePattern: (node: AnyNode) => variables.add(nameOf(node)) } as never);
    full(program, (node) => {
      if ('key' in node) methods.add(nameOf(node.key));
      if (node.type === 'AssignmentExpression') methods.add(nameOf(node.left));
    });
  }
  return { variables, methods };
}

/** For each module of one bundle, the APIs and regex features that an oldest browser lacks. */
export function tooNewInScripts(modules: string[]): string[][] {
  const programs = modules.map((code) =>
    parse(code, { ecmaVersion: 'latest', sourceType: 'module' }),
  );
  const { variables, methods } = definedIn(programs);

  return programs.map((program) => {
    const found = new Set<string>();
    const check = (name: string, feature: Identifier | undefined): void => {
      if (isTooNew(feature)) found.add(name);
    };
    const checkText = (text: string): void => {
      for (const { name, pattern } of PATTERNS) if (pattern.test(text)) found.add(name);
    };
    const checkFlags = (flags: unknown): void => {
      if (String(flags).includes('v'))
        check('regex flag v', partOf(builtins, 'RegExp', 'unicodeSets'));
    };
    const checkRegExpCall = (callee: AnyNode, flags: AnyNode | undefined): void => {
      if (nameOf(callee) === 'RegExp' && flags?.type === 'Literal') checkFlags(flags.value);
    };

    simple(program, {
      Identifier({ name }) {
        if (!variables.has(name)) check(name, globalFeature(name));
      },
      MemberExpression(node) {
        const [owner, name] = [nameOf(node.object), nameOf(node)];
        if (GLOBAL_OBJECTS.includes(owner)) return check(name, globalFeature(name));
        if (node.object.type !== 'Identifier') return;
        const type = globalFeature(INSTANCES.get(owner) ?? (variables.has(owner) ? '' : owner));
        check(`${owner}.${name}`, partOf(type, `${name}_static`) ?? partOf(type, name));
      },
      CallExpression({ callee, arguments: [, flags] }) {
        checkRegExpCall(callee, flags);
        if (callee.type !== 'MemberExpression') return;
        const [name, { object }] = [nameOf(callee), callee];
        if (found.has(name) || found.has(`${nameOf(object)}.${name}`)) return;
        if (NEW_METHODS.has(name) && !methods.has(name)) found.add(`.${name}()`);
        const source = object.type === 'CallExpression' ? object : null;
        // `Object.keys(x)` gives an array, and `map.keys()` an iterator.
        const onIterator =
          source?.callee.type === 'MemberExpression' &&
          GIVES_ITERATOR.includes(nameOf(source.callee)) &&
          source.arguments.length === (nameOf(source.callee) === 'matchAll' ? 1 : 0);
        if (onIterator) check(`Iterator.${name}`, partOf(builtins, 'Iterator', name));
      },
      NewExpression: ({ callee, arguments: [, flags] }) => checkRegExpCall(callee, flags),
      Literal({ value, regex }) {
        checkText(regex?.pattern ?? String(value));
        checkFlags(regex?.flags ?? '');
      },
      TemplateLiteral: ({ quasis }) => quasis.forEach(({ value }) => checkText(value.raw)),
    });
    return [...found];
  });
}
