/** The text of one element, as Svelte made it and as a translator replaced it. */
interface Swap {
  originals: Map<Text, string>;
  translations: ChildNode[];
}

/** Chrome and Edge add `<font>` elements, and others put new text in the place of old in one step. */
const isTranslating = ({ addedNodes, removedNodes }: MutationRecord): boolean =>
  [...addedNodes].some(({ nodeName }) => nodeName === 'FONT') ||
  (addedNodes[0] instanceof Text && removedNodes[0] instanceof Text);

/**
 * A browser translates a page by replacing its text nodes, and Svelte would go on updating the old
 * ones. So those are put back, empty. When one changes, its translation gives way to the new text,
 * which the browser then translates in turn.
 */
export function followTranslation(root: HTMLElement): void {
  const swaps = new WeakMap<Node, Swap>();

  function keepOriginals(parent: Node, records: MutationRecord[]): void {
    const swap: Swap = { originals: new Map(), translations: [] };
    for (const { target, addedNodes, removedNodes, nextSibling } of [...records].reverse()) {
      if (target !== parent) continue;
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.parentNode) continue;
        // A translator may first have joined neighbouring texts.
        const before = records.find((record) => record.target === node)?.oldValue;
        swap.originals.set(node, before ?? node.data);
        node.data = '';
        const next = [...addedNodes, nextSibling].find((other) => other?.parentNode === parent);
        parent.insertBefore(node, next ?? null);
      }
      swap.translations.push(...([...addedNodes] as ChildNode[]));
    }
    swap.translations = swap.translations.filter(
      (node) => node.nodeName === 'FONT' || (node instanceof Text && !swap.originals.has(node)),
    );
    for (const node of [...swap.originals.keys(), ...swap.translations]) swaps.set(node, swap);

    // A name in the middle of a sentence has no element to mark, so the whole sentence is kept.
    const text = [...swap.originals.values()].join('');
    const names = [...root.querySelectorAll('bdi[translate=no]')].map((name) => name.textContent);
    if (
      parent instanceof HTMLElement &&
      parent.translate &&
      names.some((name) => text.includes(name))
    ) {
      parent.translate = false;
      undo(swap, new Set());
    }
  }

  function undo({ originals, translations }: Swap, changed: Set<Node>): void {
    for (const node of [...originals.keys(), ...translations]) swaps.delete(node);
    for (const node of translations) node.remove();
    for (const [node, text] of originals) if (!changed.has(node)) node.data = text;
  }

  const observer = new MutationObserver((records) => {
    const changed = new Set(records.map(({ target }) => target));
    for (const { target, removedNodes } of records) {
      for (const node of [target, ...removedNodes]) {
        const swap = swaps.get(node);
        // A translation may be edited in place, but not taken out.
        if (swap && (node !== target || swap.originals.has(node as Text))) undo(swap, changed);
      }
    }
    const parents = new Set(records.filter(isTranslating).map(({ target }) => target));
    for (const parent of parents) keepOriginals(parent, records);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
