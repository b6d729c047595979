/** The file in which a build lists its others. `tooling/service-worker.ts` writes it. */
export const MANIFEST = 'offline.json';

/** A page with this in its query is left to the browser. */
export const DIRECT = 'direct';

export interface Manifest {
  /** The first script, by which this build's page is known. */
  entry: string;
  /** Scripts, styles and fonts. */
  always: string[];
  /** Catalogues and games' data, by their names without the hash. */
  byName: Record<string, string>;
}

/** What a device wants to have besides the app. */
export interface Wish {
  /** The code of its one catalogue. */
  language: string;
  files: string[];
  /** That of the page which asks. It may be older than the server's. */
  build: string;
}

/** A page's message. It is answered on its port, with whether the device has all that it wishes. */
export interface Order extends Wish {
  type: 'check' | 'download';
}
