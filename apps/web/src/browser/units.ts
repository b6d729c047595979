// Keeps the variables that tooling/css-fallbacks.ts puts in the place of dvh, cqw and cqh.
// The usual polyfill for container queries needs inline styles, which our security policy forbids.

function measureWindow(): void {
  document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);
}

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = target as HTMLElement;
    style.setProperty('--cqw', `${contentRect.width / 100}px`);
    if (measured.get(target) === 'size')
      style.setProperty('--cqh', `${contentRect.height / 100}px`);
  }
});

/** Each container on the page, and whether its `width` or its whole `size` is asked about. */
const measured = new Map<Element, string>();

function containerRules(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule.style.getPropertyValue('--container') ? rule : [];
    return 'cssRules' in rule ? containerRules(rule.cssRules as CSSRuleList) : [];
  });
}

function containerRulesOf(sheet: CSSStyleSheet): CSSStyleRule[] {
  try {
    return containerRules(sheet.cssRules);
  } catch {
    // An extension's sheet cannot be read, and nor can one that failed to load.
    return [];
  }
}

let known = { sheets: 0, rules: [] as CSSStyleRule[] };

function findContainers(): void {
  // Style sheets arrive with the screens that need them.
  const sheets = [...document.styleSheets];
  if (sheets.length !== known.sheets)
    known = { sheets: sheets.length, rules: sheets.flatMap(containerRulesOf) };

  for (const element of measured.keys()) {
    if (!element.isConnected && measured.delete(element)) sizes.unobserve(element);
  }
  for (const { selectorText, style } of known.rules) {
    for (const element of document.querySelectorAll(selectorText)) {
      if (!measured.has(element)) sizes.observe(element);
      measured.set(element, style.getPropertyValue('--container').trim());
    }
  }
}

measureWindow();
addEventListener('resize', measureWindow);
new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });

export {};
