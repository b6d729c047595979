export {
  isWordLanguage,
  WORD_LANGUAGES,
  wordLanguageFor,
  type WordLanguage,
} from '@tumbletile/lexicon/languages';
export * from './board.ts';
export * from './describe.ts';
export * from './dictionary-rules.ts';
export * from './game.ts';
export { listDeck } from './list/deal.ts';
export * from './list/rounds.ts';
export { entriesSchema, listIn, readList } from './list/schema.ts';
export * from './list/size.ts';
export * from './moves.ts';
export * from './options.ts';
export * from './race.ts';
export * from './ranks.ts';
export { moveSchema, optionsSchema } from './schemas.ts';
export * from './tiles.ts';
export * from './verdict.ts';
export * from './view.ts';
export type { End } from './word.ts';
