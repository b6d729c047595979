import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

/** A module by the end of its path, with what it needs before it can run, or `only` part of that. */
interface Entry {
  module: string;
  only?: RegExp;
  except?: RegExp;
}

function isNeededBy({ module, only, except }: Entry, id: string, graph: Graph): boolean {
  if ((only && !only.test(id)) || except?.test(id)) return false;
  const importers = new Set([id]);
  for (const one of importers) {
    if (one.endsWith(module)) return true;
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) importers.add(importer);
  }
  return false;
}

/** One script for all of these that no earlier script has. What they load on demand stays apart. */
export function scriptFor(
  name: string,
  ...entries: Entry[]
): { debugName: string; name(id: string, graph: Graph): string | null } {
  return {
    debugName: name,
    name: (id, graph) => (entries.some((entry) => isNeededBy(entry, id, graph)) ? name : null),
  };
}
