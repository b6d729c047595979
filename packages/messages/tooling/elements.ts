import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

export type Elements = MessageFormatElement[];

/** The parts within a plural, a select or a tag. */
export function branchesOf(element: MessageFormatElement): Elements[] {
  if ('options' in element) return Object.values(element.options).map(({ value }) => value);
  return 'children' in element ? [element.children] : [];
}

export function flatten(elements: Elements): Elements {
  return elements.flatMap((element) => [element, ...branchesOf(element).flatMap(flatten)]);
}

/** The parameters and tags that a message uses, the tags as `<b>`. */
export function namesIn(message: string): Set<string> {
  const names = flatten(parse(message)).flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return element.type === TYPE.tag ? `<${element.value}>` : element.value;
  });
  return new Set(names);
}
