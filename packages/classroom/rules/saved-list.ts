export const LONGEST_TITLE = 60;

export interface ListSpelling {
  /** A tag such as `fr` or `el`, for voices and the dictionary. English if absent. */
  language?: string;
  exactLetters?: boolean;
  listOnly?: boolean;
}

/** `GET /api/lists/:id` */
export interface SavedList extends ListSpelling {
  id: string;
  title: string;
  words: string[];
  /** Only the guest who saved a list may change it. */
  yours: boolean;
}

/** `GET /api/lists` */
export interface OwnLists {
  lists: { id: string; title: string; count: number }[];
}
