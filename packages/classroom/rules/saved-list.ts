export const LONGEST_TITLE = 60;

/** `GET /api/lists/:id` */
export interface SavedList {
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
