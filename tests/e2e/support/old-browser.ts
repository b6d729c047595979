import type { BrowserContext } from '@playwright/test';
import { isTooNew, mdn, partOf, partsOf } from '../../../apps/web/tooling/compatibility/support.ts';

const builtins = partOf(mdn.javascript, 'builtins');

/** Each API that one of the oldest browsers lacks, as a path from `window`. Members come first. */
function tooNewApis(): string[][] {
  const types = [
    ...[builtins, mdn.api].flatMap(partsOf).map(([name, type]) => [[name], type] as const),
    ...partsOf(partOf(builtins, 'Intl')).map(([name, type]) => [['Intl', name], type] as const),
  ];
  const members = types.flatMap(([path, type]) =>
    partsOf(type)
      .filter(([, member]) => isTooNew(member))
      .flatMap(([name]) => {
        if (path[0] === 'Window') return [[name]];
        const onType = [...path, name.replace(/_static$/, '')];
        return name.endsWith('_static') ? [onType] : [onType, [...path, 'prototype', name]];
      }),
  );
  return [...members, ...types.filter(([, type]) => isTooNew(type)).map(([path]) => [...path])];
}

/** Misspelt, these are as unknown to Chromium as to an old browser, in `@supports` too. */
const NEW_CSS =
  /(?<=\d)(dvh|cq[wh])|color-mix|focus-visible|(?<=@)container|(?<=:)has|(?<=[{;(])(container(-type)?|contain|translate|rotate|scale|overflow-wrap)(?=:)/g;

/** Takes from a context's pages what Safari 15.0, Chrome 103 or Firefox 115 does not have. */
export async function makeOld(context: BrowserContext): Promise<void> {
  await context.route('**/*.css', async (route) => {
    // A page may still be loading when its test ends and the server closes.
    const css = await route
      .fetch()
      .then((response) => response.text())
      .catch(() => null);
    if (css === null) return route.abort();
    await route.fulfill({ contentType: 'text/css', body: css.replace(NEW_CSS, 'unknown-$&') });
  });
  await context.addInitScript(
    ([paths, newCss]) => {
      for (const path of paths) {
        const name = path.pop()!;
        const owner = path.reduce<object | undefined>(
          (at, key) => at && Reflect.get(at, key),
          window,
        );
        if (owner) Reflect.deleteProperty(owner, name);
      }
      const { supports } = CSS;
      CSS.supports = (...parts: string[]) =>
        Reflect.apply(
          supports,
          CSS,
          parts.map((part) => part.replace(new RegExp(newCss, 'g'), 'unknown-$&')),
        );
    },
    [tooNewApis(), NEW_CSS.source] as const,
  );
}
