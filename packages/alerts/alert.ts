/** What the server pushes, and the service worker shows. */
export interface Alert {
  title: string;
  body: string;
  lang: string;
  dir: 'ltr' | 'rtl';
  /** The room's page, after the base path. An alert replaces the last with the same one. */
  path: string;
  /** How many of the guest's games wait on it, for the app's icon. */
  waiting: number;
}
