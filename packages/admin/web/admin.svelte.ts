import { ApiError, createApi } from '@tumbletile/client';
import type { WebFeature } from '@tumbletile/ui/feature.ts';
import { serverUrl } from '@tumbletile/ui/guest/identity.ts';
import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';

/** The admin's requests. The token is kept in this page's memory alone, and goes only in a header. */
export class Admin {
  /** Rises whenever what is shown may be out of date. */
  changes = $state(0);
  readonly #token: string;

  constructor(
    token: string,
    private readonly features: readonly WebFeature[],
    private readonly onrefused: (message: string) => void,
  ) {
    this.#token = token;
  }

  titleOf(id: string): string {
    return this.features.find(({ game }) => game?.id === id)?.game?.title ?? id;
  }

  async request<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    try {
      return await createApi(serverUrl, this.#token).request(method, `/api/admin/${path}`, body);
    } catch (error) {
      // Asking on with a token that has been changed would use up this address's tries.
      if (error instanceof ApiError && error.code === 'unauthorized') this.onrefused(error.message);
      throw error;
    }
  }

  /** Deletes something, and says how that went. */
  async remove(path: string, done: string): Promise<void> {
    await this.request('DELETE', path).then(() => toast(done), toastError);
    this.changes++;
  }
}
