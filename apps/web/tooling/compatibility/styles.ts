import type { Identifier } from '@mdn/browser-compat-data';
import { parse } from 'postcss';
import parseValue from 'postcss-value-parser';
import { isTooNew, mdn, partOf, partsOf } from './support.ts';

const css = (...path: string[]): Identifier | undefined => partOf(mdn.css, ...path);

/** MDN lists some units in families. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

function unitFeature(unit: string): Identifier | undefined {
  return css('types', 'length', UNIT_FAMILIES.find(([start]) => start.test(unit))?.[1] ?? unit);
}

/** A function is a type of its own, as `round()` is, or part of one, as `oklch()` is of colour. */
function functionFeature(name: string): Identifier | undefined {
  const places = partsOf(css('types')).map(([, type]) => partOf(type, name));
  return css('types', name) ?? places.find(Boolean);
}

/** What a built style sheet uses and an oldest browser lacks. */
export function tooNewInStyles(sheet: string): string[] {
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined, prefixed = false): void => {
    if (isTooNew(feature, { prefixed })) found.add(name);
  };

  parse(sheet).walk((node) => {
    if (node.type === 'atrule') {
      check(`@${node.name}`, css('at-rules', node.name));
      if (node.name !== 'media') return;
      if (/[<>]/.test(node.params)) check('@media range', css('at-rules', 'media', 'range_syntax'));
      for (const [, name = ''] of node.params.matchAll(/\(([a-z-]+)/g))
        check(`@media ${name}`, css('at-rules', 'media', name));
    } else if (node.type === 'rule') {
      if (node.parent?.type === 'rule') check('nesting', css('selectors', 'nesting'));
      for (const [pseudo, name = ''] of node.selector.matchAll(/::?([a-z-]+)/g))
        check(pseudo, css('selectors', name));
    } else if (node.type === 'decl') {
      const { prop, value, parent } = node;
      const prefixed = parent?.some((other) => 'prop' in other && other.prop === `-webkit-${prop}`);
      const property = css('properties', prop);
      check(`${prop}:`, property, prefixed);
      parseValue(value).walk(({ type, value: word }) => {
        if (type === 'function') check(`${word}()`, functionFeature(word));
        if (type !== 'word') return;
        const { unit } = parseValue.unit(word) || {};
        if (unit) check(`unit ${unit}`, unitFeature(unit));
        else if (!isTooNew(property)) check(`${prop}: ${word}`, partOf(property, word));
      });
    }
  });
  return [...found];
}
