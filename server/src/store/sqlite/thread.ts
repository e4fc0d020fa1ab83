import { fstatSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { causeOf, UsageError } from '../../usage-error.ts';
import type { JobName } from '../jobs.ts';
import { checkIdentity, type Identity } from './custody.ts';
import { SqliteFile } from './file.ts';

export type Request =
  /** Comes first, and makes this thread the writer. */
  | { type: 'upgrade'; path: string; stamp: number }
  /** Comes next, or first to the reader. */
  | { type: 'serve'; identity: Identity }
  | { type: 'statement'; sql: string; parameters: readonly unknown[] }
  | { type: 'job'; name: JobName; input: unknown }
  | { type: 'put-away' };
export type Answer = { value: unknown } | { error: string; isUsage: boolean };

/** A rival's lock is waited for this long at each of the attempts of `runJob`. */
const WAIT_MS = 250;
/** Rewriting a larger file would hold a restart up for more than a second or two. */
const MAX_REWRITTEN_BYTES = 200e6;

let file: SqliteFile;
let identity: Identity;
let perform: ((name: JobName, input: unknown) => Promise<unknown>) | undefined;

/** Only the writer loads the jobs, and the query builder with them. */
async function upgrade(path: string, stamp: number): Promise<void> {
  const [jobs, { connectFile, upgradeFile }] = await Promise.all([
    import('../jobs.ts'),
    import('./connection.ts'),
  ]);
  file = await upgradeFile(path);
  file.exec(`pragma user_version = ${stamp}`);
  if (!file.emptyLog()) throw new Error('another program keeps it locked');
  file.exec(`pragma busy_timeout = ${WAIT_MS}`);
  const connection = connectFile(file);
  perform = (name, input) => jobs.performJob(connection, name, input);
}

function execute(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
  const statement = file.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/** Checks before, so that nothing is written into another database; and after, so that nothing lost is acknowledged. */
async function guarded(work: () => unknown): Promise<unknown> {
  checkIdentity(identity);
  const value = await work();
  if (perform) checkIdentity(identity);
  return value;
}

/**
 * Leaves everything in the one file. An erased name is overwritten where it stood, but SQLite may have left a copy
 * in the free part of a page when it moved the row, so the file is then written anew.
 */
function putAway(): void {
  if (!file.emptyLog()) throw new Error('another program is reading it');
  const [{ erased }] = execute('select erased from pulse', []).rows as [{ erased: number }];
  if (erased && fstatSync(identity.descriptor).size <= MAX_REWRITTEN_BYTES)
    file.exec('vacuum; update pulse set erased = 0');
  file.close();
}

async function answer(request: Request): Promise<unknown> {
  switch (request.type) {
    case 'upgrade':
      return upgrade(request.path, request.stamp);
    case 'serve':
      identity = request.identity;
      if (!perform) file = new SqliteFile(identity.path, { readOnly: true, waitMs: WAIT_MS });
      return;
    case 'statement':
      if (request.sql === 'rollback') return file.inTransaction && execute(request.sql, []);
      return guarded(() => execute(request.sql, request.parameters));
    case 'job':
      return guarded(() => perform?.(request.name, request.input));
    case 'put-away':
      return putAway();
  }
}

// The server waits for each answer before it asks again.
parentPort?.on('message', (request: Request) => {
  const reply = (message: Answer): void => parentPort?.postMessage(message);
  answer(request).then(
    (value) => reply({ value }),
    (error: unknown) => reply({ error: causeOf(error), isUsage: error instanceof UsageError }),
  );
});
