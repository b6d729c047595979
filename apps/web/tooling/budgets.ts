import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

export interface Budget {
  name: string;
  /** Of gzipped JavaScript, at 1,000 bytes each. */
  kilobytes: number;
  /** What it loads on demand, besides the first scripts: paths of modules, or of folders, by their ends. */
  loads: string[];
}

function chunksOf({ name, loads }: Budget, chunks: Chunk[]): Set<Chunk> {
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const path of ['web/src/start.ts', ...loads]) {
    const holders = chunks.filter(({ moduleIds }) =>
      moduleIds.some((id) => id.includes(`/${path}`)),
    );
    if (holders.length === 0)
      throw new Error(`The budget for ${name} names ${path}, which is not in the build.`);
    for (const chunk of holders) needed.add(chunk);
  }
  // A set's iteration takes in what is added on the way.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return needed;
}

/** Prints what each journey costs in JavaScript, and fails the build if one is over its budget. */
export function enforceBudgets(budgets: Budget[]): Plugin {
  return {
    name: 'budgets',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const excesses = budgets.flatMap((budget) => {
        const sizes = [...chunksOf(budget, chunks)].map(
          ({ code }) => gzipSync(code, { level: 9 }).length,
        );
        const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
        const line = `${budget.name}: ${kilobytes.toFixed(1)} KB of JavaScript, of ${budget.kilobytes} allowed`;
        this.environment.logger.info(line);
        return kilobytes > budget.kilobytes ? [line] : [];
      });
      if (excesses.length > 0) this.error(`Over budget. ${excesses.join('. ')}.`);
    },
  };
}
