import { request } from '@tumbletile/ui/guest/api.ts';
import { t } from '../../messages/index.ts';
import type { Card, RosterPupil, SchoolClass } from '../../rules/homework/index.ts';
import { byName } from '../../rules/index.ts';
import { keepKeys, keepOnlyKeysOf } from './card-keys.ts';

export const titleOf = ({ title }: { title: string }): string => title || t('term.untitled');

/** The class that a teacher is looking at. */
export class OpenClass {
  details: SchoolClass;
  /** In the order of their names. */
  readonly pupils: RosterPupil[];
  readonly page: string;

  private constructor(details: SchoolClass) {
    this.details = $state.raw(details);
    this.pupils = $derived([...this.details.pupils].sort(byName));
    this.page = `classes/${details.id}`;
    keepOnlyKeysOf(details);
  }

  /** A colleague's link has her invitation after the `#`. */
  static async load(id: string): Promise<OpenClass> {
    const path = `/api/classes/${encodeURIComponent(id)}`;
    const invite = location.hash.slice(1);
    if (invite) {
      await request('POST', `${path}/colleagues`, { invite });
      history.replaceState(history.state, '', location.pathname);
    }
    return new OpenClass(await request('GET', path));
  }

  /** Calls a route under the class's own. */
  call<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    return request(method, `/api/${this.page}${path}`, body);
  }

  async refresh(): Promise<void> {
    this.details = await this.call('GET', '');
  }

  async change(method: string, path: string, body?: unknown): Promise<void> {
    await this.call(method, path, body);
    await this.refresh();
  }

  async replaceCards(pupils: readonly RosterPupil[]): Promise<void> {
    try {
      for (const { id } of pupils)
        keepKeys(this.details.id, [await this.call<Card>('POST', `/pupils/${id}/card`)]);
    } finally {
      await this.refresh();
    }
  }

  namesOf(ids: readonly string[]): string[] {
    return this.pupils.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  }
}
