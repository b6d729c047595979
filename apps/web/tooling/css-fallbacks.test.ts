import postcss from 'postcss';
import { expect, test } from 'vitest';
import { cssFallbacks } from './css-fallbacks.ts';

test.each([
  ['a{top:-2.5cqw}', 'a{top:calc(-2.5 * var(--cqw, 1vw))}'],
  ['a{--b:min(1px,50dvh)}', 'a{--b:min(1px,calc(50 * var(--dvh, 1vh)))}'],
  ['a{container:b / size}', 'a{--container:size;--cqw:0px}'],
  ['@container b (height < 9px){a{top:0}}', '@media (height < 9px){a{top:0}}'],
  ['a{color:color-mix(in srgb, var(--b) 12%, red)}', 'a{color:red}'],
  ['a{border:1px color-mix(in srgb, var(--b), #000 30%)}', 'a{border:1px var(--b)}'],
  ['a{scale:2;translate:0 calc(1px + 2%)}', 'a{transform:translate(0, calc(1px + 2%)) scale(2)}'],
  ['a{translate:none}', 'a{transform:none}'],
  ['a:not(:focus-visible){top:0}', 'a:not(:focus){top:0}'],
])('an old browser gets %s as %s', (sheet, fallback) => {
  const { css } = postcss([cssFallbacks]).process(sheet, { from: undefined });
  const [kept, added] = css.split(/\s*@supports not [^{]+/);
  expect([kept, added?.replace(/: /g, ':')]).toEqual([sheet, `{${fallback}}`]);
});
