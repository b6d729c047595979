/** The web client's pages, after the base path. The server answers any other address with a 404. */
export const PAGES = [
  '',
  'r/:code',
  'r/:code/tv',
  'rules',
  'settings',
  'carry',
  'class',
  'class/:id',
  'replay/:id',
  'daily',
  'daily/:date',
  'challenge/:id',
] as const;

export type Page = (typeof PAGES)[number];
