import { entriesIn, isCapitalised, isPhrase, isWord, MARKER, share } from './entries.ts';
import type { Findings, Reason } from './findings.ts';
import { COLUMN_NAME, FIELD, GROUP_LABEL, PROSE, TAG, TITLE, WORD_LABEL } from './labels.ts';

type Habit =
  'marked' | 'numbered' | 'counted' | 'twoSided' | 'labelled' | 'glossary' | 'spaced' | 'hunspell';

const SAMPLE = { lines: 200, lineLength: 500 };
const ROW = /^((?!and )\p{Ll}+ ){3}|^(\p{L}+ ){5}/u;
/** "pomme de terre" is one entry, though "cat dog sun" is three. */
const LINKED = /^\S+ (de|du|des|del|à|au|aux|en|y|la|le|el) \S+( \S+)?$/i;
const BARE_NUMBER = /(?:^|\s)\d[\d.]*(?:\s|$)/;
const TWO_SIDES = new RegExp(
  String.raw`^([^,;\t|:=(]{1,60}?(?:\([^()]{0,30}\))?)(?:\s[-–—=]\s|[—=]|(:)|\s(?=${TAG}\.|\(${TAG}\.?\)\s\p{L}))`,
  'u',
);

const DICTATION = /^(\p{Ll}+)\.?\s+(?=\p{Lu}\p{Ll}* \p{Ll}.{1,200}[.!?]$)/u;

/** A word and its definition or sentence, or a label and its words. */
export function sidesOf(line: string): { left: string; right: string; colon?: string } | null {
  const text = line.replace(MARKER, '');
  const [start = '', left, colon] = TWO_SIDES.exec(text) ?? DICTATION.exec(text) ?? [];
  return left ? { left: left.trim(), right: text.slice(start.length).trim(), colon } : null;
}

/** How many words the text lists, or 0 if it reads more like a sentence. */
function wordsListed(text: string): number {
  const entries = entriesIn(text);
  return share(entries, isWord) > 0.5 && !/^\w{1,4}\./.test(text) ? entries.length : 0;
}

const isSentence = (text: string): boolean => isCapitalised(text) && /[.!?]["”]?$/.test(text);

/** What most of a list's first lines do. */
function styleOf(sample: string[], keepsPhrases: boolean): Record<Habit, boolean> {
  const most = (form: RegExp): boolean =>
    sample.length > 1 && share(sample, (text) => form.test(text)) > 0.5;
  const sides = sample.flatMap((text) => sidesOf(text) ?? []);
  const colons = sides.filter(({ colon }) => colon);
  const entries = sample.flatMap((text) => {
    const { left = text, right = '', colon } = sidesOf(text) ?? {};
    if (isSentence(left) && PROSE.test(left)) return [];
    return entriesIn(colon && GROUP_LABEL.test(left) ? right : left);
  });
  const rows = entries
    .filter((entry) => entry.split(' ').length > 2 && !/\d/.test(entry))
    .filter((entry) => !(keepsPhrases && LINKED.test(entry)));
  return {
    marked: most(MARKER),
    numbered: most(/^\d+\s+\S+(\s+\d+\s+\S+)*$/),
    counted: most(/^\S+\s+\d[\d.]*$/),
    twoSided: sides.length > sample.length / 2,
    labelled:
      share(colons, ({ left, right }) => GROUP_LABEL.test(left) || wordsListed(right) > 1) > 0.5,
    glossary: sides.filter(({ left }) => !GROUP_LABEL.test(left)).length > sample.length / 2,
    // Spaces separate words only where little else does, or ICE CREAM would be two.
    spaced: rows.length > entries.filter(isWord).length,
    hunspell: /^\d+\n[^]*\/|\p{Ll}\/[A-Z]+(\n|$)/u.test(sample.join('\n')),
  };
}

/** Whether a first line is a title. Weaker evidence counts here than for a heading further down. */
function isTitle(text: string, below: string[], spaced: boolean, keepsPhrases: boolean): boolean {
  const entries = entriesIn(text);
  const rows = below.filter((row) => /\p{L}/u.test(row)).map((row) => sidesOf(row)?.left ?? row);
  const { left, right = '' } = sidesOf(text) ?? {};
  // "Week 3: homophones" is a title, unless the next line is "Week 4: whale".
  const isAlone = rows.length > 0 && !GROUP_LABEL.test(sidesOf(below[0] ?? '')?.left ?? '');
  if (left) return isAlone && isPhrase(left) && TITLE.test(left) && !/,| .* /.test(right);
  const others = entries.filter((entry) => !WORD_LABEL.test(entry));
  if (others[0] && others.length < entries.length && others.every((each) => COLUMN_NAME.test(each)))
    return rows.every((row) => entriesIn(row).length <= 1);
  const isTitled = entries.some((entry) => isPhrase(entry) && TITLE.test(entry));
  if (rows.length === 0 || entries.length > 1)
    return rows.length > 0 && entries.length <= 3 && isTitled;
  const isAboveItems = below.every((row) => !row || MARKER.test(row));
  if (isAboveItems || /^[-=_~*]{3,}$/.test(below[0] ?? '')) return true;
  if (!isCapitalised(text)) return isTitled && (!spaced || / (words|spellings)$/.test(text));
  const arePhrases = spaced || (keepsPhrases && share(rows, isPhrase) > 0.5);
  if (entries.some(isPhrase)) return isTitled || !arePhrases || !isCapitalised(rows[0] ?? '');
  const signs = [
    WORD_LABEL.test(text),
    rows.every((row) => row === row.toLowerCase()),
    text !== text.toUpperCase() && rows.every((row) => row === row.toUpperCase()),
    rows.length > 1 && below.slice(0, rows.length + 1).lastIndexOf('') === 0,
    rows.every((row) => (spaced ? row.split(' ') : entriesIn(row)).length > 2),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** Reads text that is no table. `before` is how many lines of the file come before it. */
export function readLines(source: string, before: number, found: Findings): void {
  const lines = source.split('\n');
  const head = lines.slice(0, SAMPLE.lines).map((text) => text.slice(0, SAMPLE.lineLength).trim());
  const keepsPhrases = found.choices.exactLetters ?? false;
  const style = styleOf(
    head.filter((text) => /[\p{L}\d]/u.test(text) && !/^#|:$/.test(text)),
    keepsPhrases,
  );
  let atTop = true;

  function reasonAgainst(text: string, index: number, next: string): Reason | null {
    if (text.startsWith(':')) return 'definition';
    if (/^(#+(?!\d)|\/\/|===)|:$|©|https?:|www\./.test(text)) return 'heading';
    if (FIELD.test(text) && (!style.twoSided || style.marked || /__/.test(text))) return 'heading';
    if (MARKER.test(text) || (style.counted && /^\S+\s+\d+$/.test(text))) return null;
    if (atTop && isTitle(text, head.slice(index + 1), style.spaced, keepsPhrases)) return 'heading';
    const { left = '', right = '', colon } = sidesOf(text) ?? {};
    if (left) {
      // "Directions: write each word" is unlike the lines around it, and lists nothing.
      const near = next || (lines[index - 1] ?? '');
      const standsOut =
        !style.twoSided && (style.marked || MARKER.test(near) || /^\p{Ll}/u.test(near));
      const isAdvice = !style.spaced && !wordsListed(right) && !GROUP_LABEL.test(left);
      return colon && isCapitalised(left) && standsOut && isAdvice ? 'heading' : null;
    }
    const isProse = (): boolean => PROSE.test(text) || (!style.spaced && !wordsListed(text));
    if (isSentence(text) && isProse()) return 'sentence';
    return style.marked && isCapitalised(text) && MARKER.test(next) ? 'heading' : null;
  }

  function takeEntries(text: string, line: number): void {
    for (const entry of found.entriesIn(text, line)) {
      const isTitled = /^\p{Lu}\S* |^\S+ \d+$/u.test(entry) && TITLE.test(entry) && !style.counted;
      const isRow = entry === text && !PROSE.test(text) && ROW.test(text);
      if (isTitled && (!style.spaced || /\d/.test(entry))) found.leave('heading', entry, line);
      else if (style.spaced || isRow) found.takeEach(entry, line);
      else if (!style.numbered && !style.counted) found.take(entry, line);
      else for (const part of entry.split(BARE_NUMBER)) if (part) found.take(part, line);
    }
  }

  function takeSides(text: string, line: number): void {
    const { left, right = '', colon } = sidesOf(text) ?? {};
    if (!left) return takeEntries(text, line);
    const listed = wordsListed(right);
    const isDefined = PROSE.test(right) || (style.glossary && !style.spaced && listed === 0);
    const isNamed =
      GROUP_LABEL.test(left) && (isPhrase(left) || (isCapitalised(left) && !isDefined));
    const mayBeLabel = colon && (style.labelled || (!style.twoSided && isCapitalised(left)));
    const isLabel = isNamed || (mayBeLabel ? listed > 0 : isPhrase(left) && listed > 1);
    [left, right].forEach((name, index) => {
      const taken = isLabel === (index === 1);
      const column = { number: index + 1, name, taken, inDoubt: listed > 0 && !isNamed };
      if (style.twoSided ? found.offer(column) : taken) takeEntries(name, line);
      else found.leave(index === 0 ? 'label' : 'definition', name, line);
    });
  }

  lines.forEach((raw, index) => {
    const line = before + index + 1;
    if (found.settle(raw, line) || !/[\p{L}\p{N}]/u.test(raw) || (style.hunspell && +raw > 0))
      return;
    const opensBlock = atTop || !lines[index - 1]?.trim();
    if (!opensBlock && !style.marked && /^[a-z]+$/i.test(raw)) return found.take(raw, line);
    const [text = '', flags = ''] = style.hunspell ? raw.trim().split(/\/(.*)/) : [raw.trim()];
    found.leave('remark', flags, line);
    const next = lines[index + 1]?.trim() || (lines[index + 2]?.trim() ?? '');
    const reason = reasonAgainst(text, index, next);
    if (reason) return found.leave(reason, text, line);
    const standsOut = opensBlock && isCapitalised(text) && isWord(text) && /^\p{Ll}/u.test(next);
    if (standsOut) found.guesses.push({ text, line });
    takeSides(text, line);
    atTop = false;
  });
}
