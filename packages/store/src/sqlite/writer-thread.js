// The thread that holds the connection which writes, and so does all the waiting for the disk.
// It is JavaScript with its types in comments, so that it starts with no loader and no build.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

/** @import { Database, Statement } from 'better-sqlite3' */
/** @import { Failure, Outcome, Sequence, Task, ThreadSettings } from './writer.ts' */

const STATEMENTS_KEPT = 200;
/**
 * Moves wait while the WAL is copied to the database. On a fast disk that costs by the page, so it
 * is done often. On a slow one it costs three fsyncs whatever its size, so it is done seldom.
 */
const WAL_PAGES = { fast: 1000, slow: 8000 };
const SLOW_COMMIT_MS = 10;

const { binding, file, pragmas } = /** @type {ThreadSettings} */ (workerData);
/** @type {Database} */
const database = new (createRequire(import.meta.url)(binding))(file);
for (const pragma of pragmas) database.pragma(pragma);

/** @type {Map<string, Statement>} */
const statements = new Map();

/** @type {(sql: string, parameters: readonly unknown[]) => Outcome} */
function execute(sql, parameters) {
  let statement = statements.get(sql);
  if (!statement) {
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    statements.set(sql, (statement = database.prepare(sql)));
  }
  return statement.reader ? statement.all(parameters) : statement.run(parameters).changes;
}

/** @type {(sequence: Sequence) => Outcome} */
function apply([first, ...rest]) {
  const outcome = execute(...first);
  if (outcome !== 0) for (const statement of rest) execute(...statement);
  return outcome;
}

/** @type {(sequences: Sequence[]) => Outcome[]} */
const commit = database.transaction((sequences) => sequences.map(apply));

let usualCommitMs = 0;

/** @type {(sequences: Sequence[]) => Outcome[]} */
function commitSynced(sequences) {
  const [began, wasSlow] = [performance.now(), usualCommitMs > SLOW_COMMIT_MS];
  const outcomes = commit(sequences);
  usualCommitMs += (performance.now() - began - usualCommitMs) / 16;
  if (usualCommitMs > SLOW_COMMIT_MS !== wasSlow)
    database.pragma(`wal_autocheckpoint = ${wasSlow ? WAL_PAGES.fast : WAL_PAGES.slow}`);
  return outcomes;
}

/** @type {(task: Task) => unknown} */
function perform(task) {
  if ('close' in task) return void database.close();
  if ('pragma' in task) return database.pragma(task.pragma);
  if (task.synced) return commitSynced(task.sequences);
  database.pragma('synchronous = NORMAL');
  try {
    return commit(task.sequences);
  } finally {
    database.pragma('synchronous = FULL');
  }
}

parentPort?.on('message', (/** @type {Task} */ task) => {
  try {
    parentPort?.postMessage({ result: perform(task) });
  } catch (error) {
    // An error of the binding's own class would lose these on its way to the other thread.
    const { message, code } = /** @type {Failure} */ (error);
    parentPort?.postMessage({ failure: { message, code } });
  }
});
