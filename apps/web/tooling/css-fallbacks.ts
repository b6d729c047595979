import { AtRule, list, type Container, Declaration, type Plugin, type Rule } from 'postcss';
import parseValue from 'postcss-value-parser';

type Declarations = { prop: string; value: string; important?: boolean }[];

const NEW_UNITS = '((width: 1cqw) and (height: 1dvh))';
const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** For each `@supports` condition, what a browser that fails it gets on top of a rule. */
const FALLBACKS: Record<string, (declarations: Declaration[]) => Declarations> = {
  [NEW_UNITS]: (all) => [
    ...rewrite(all, withMeasuredUnits),
    // src/browser/units.ts finds the containers by this property, and measures them.
    ...all
      .filter(({ prop }) => prop === 'container' || prop === 'container-type')
      .flatMap(({ value }) => [
        { prop: '--container', value: value.includes('inline-size') ? 'width' : 'size' },
        { prop: '--cqw', value: '0px' },
      ]),
  ],
  '(color: color-mix(in srgb, red, red))': (all) => rewrite(all, withoutColorMix),
  '(overflow-wrap: anywhere)': (all) =>
    all.some(({ prop, value }) => prop === 'overflow-wrap' && value === 'anywhere')
      ? [{ prop: 'word-break', value: 'break-word' }]
      : [],
  '(scale: 1)': (all) => {
    const parts = TRANSFORMS.flatMap((name) => all.filter(({ prop }) => prop === name));
    if (parts.length === 0) return [];
    const value = parts
      .filter(({ value }) => value !== 'none')
      .map(({ prop, value }) => `${prop}(${list.space(value).join(', ')})`);
    return [{ prop: 'transform', value: value.join(' ') || 'none' }];
  },
};

function rewrite(all: Declaration[], change: (value: string) => string): Declarations {
  return all.flatMap(({ prop, value, important }) =>
    change(value) === value ? [] : [{ prop, value: change(value), important }],
  );
}

function withMeasuredUnits(value: string): string {
  return value.replace(
    /(-?[\d.]+)(dvh|cqw|cqh)\b/g,
    (_, count, unit: string) => `calc(${count} * var(--${unit}, 1v${unit.at(-1)}))`,
  );
}

/** Each mix becomes the colour that it has more of. */
function withoutColorMix(value: string): string {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== 'function' || node.value !== 'color-mix') return undefined;
    const [, first, second] = list.comma(parseValue.stringify(node.nodes)).map(list.space);
    const share = first?.[1] ? parseFloat(first[1]) : 100 - parseFloat(second?.[1] ?? '50');
    return withoutColorMix((share < 50 ? second : first)?.[0] ?? '');
  });
}

function addAfter(node: Container, condition: string, fallback: Rule | AtRule): void {
  node.after(new AtRule({ name: 'supports', params: `not ${condition}` }).append(fallback));
}

function rulesIn(root: Container): Rule[] {
  const rules: Rule[] = [];
  root.walkRules((rule) => {
    // An animation that an old browser ignores is only decoration lost.
    if ((rule.parent as AtRule).name !== 'keyframes') rules.push(rule);
  });
  return rules;
}

/**
 * Follows each rule that is too new for an oldest browser with an `@supports not` rule for it.
 * Vite lowers only syntax, and these features depend on values that are known at run time.
 */
export const cssFallbacks: Plugin = {
  postcssPlugin: 'css-fallbacks',
  Once(root) {
    // Safari 15.0 knows `start` and `end` only in grids. The older names work in flex boxes too.
    root.walkDecls(/^(align-(content|items|self)|justify-content)$/, (declaration) => {
      declaration.value = declaration.value.replace(/(?<![\w-])(start|end)\b/, 'flex-$1');
    });
    root.walkAtRules('container', (query) => {
      // The window stands in for the container, whose name is dropped.
      const params = query.params.replace(/^[\w-]+ (?=\()/, '');
      addAfter(query, NEW_UNITS, query.clone({ name: 'media', params }));
    });
    for (const rule of rulesIn(root).filter(({ selector }) =>
      selector.includes(':focus-visible'),
    )) {
      const selector = rule.selector.replaceAll(':focus-visible', ':focus');
      addAfter(rule, 'selector(:focus-visible)', rule.clone({ selector }));
    }
    for (const rule of rulesIn(root)) {
      const declarations = rule.nodes.filter((node) => node.type === 'decl');
      for (const [condition, fallback] of Object.entries(FALLBACKS)) {
        const added = fallback(declarations);
        const nodes = added.map((fields) => new Declaration({ ...fields, source: rule.source }));
        if (nodes.length > 0) addAfter(rule, condition, rule.clone({ nodes: [] }).append(nodes));
      }
    }
  },
};
