// What the first release wrote under names that belong to one game.
import * as z from 'zod';
import type { Edition } from './editions.ts';
import type { Entry } from './room/room.ts';
import { newTableDefaults, type Deal, type Start, type Table } from './room/table.ts';

/** A replay file calls the rules' fingerprint `dictionary`. */
export interface EditionFields {
  rulesVersion: number;
  dictionary: string | null;
}

export function editionFields({ rulesVersion, fingerprint }: Edition): EditionFields {
  return { rulesVersion, dictionary: fingerprint };
}

export function editionIn({ rulesVersion, dictionary }: EditionFields): Edition {
  return { rulesVersion, fingerprint: dictionary };
}

export function releasedReplayFields(): {
  dictionary: z.ZodType<string | null>;
  helped: z.ZodBoolean;
} {
  return { dictionary: z.string().nullable(), helped: z.boolean() };
}

type StoredTable = Partial<Table> & {
  helped?: boolean;
  start?: (Start & Partial<EditionFields>) | null;
};

function upgradeDeal(deal: Deal): Deal {
  if (deal.label.kind !== 'daily') return deal;
  return { screenNames: true, laterLabel: { ...deal.label, counts: false }, ...deal };
}

function upgradeTable({ helped, ...table }: StoredTable): Partial<Table> {
  if (helped !== undefined) table.marks = helped ? ['helped'] : [];
  // The host's role used to pass for good. Now a change of host always names the owner too.
  if (table.host && table.owner === undefined) table.owner = table.host;
  if (table.preset) table.preset = upgradeDeal(table.preset);
  if (table.start?.dictionary !== undefined) {
    const { dictionary, ...start } = table.start;
    table.start = { ...start, fingerprint: dictionary };
  }
  return table;
}

/** An entry as any release stored it. */
export function parseEntry(text: string): Entry {
  const entry = JSON.parse(text) as Entry;
  const { whole, table } = entry;
  if (table) entry.table = upgradeTable(table);
  if (whole) entry.whole = { ...newTableDefaults(whole.host), ...upgradeTable(whole) } as Table;
  return entry;
}
