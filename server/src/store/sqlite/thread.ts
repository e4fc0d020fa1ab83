import { parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { causeOf } from '../../usage-error.ts';
import type { JobName } from '../jobs.ts';
import { checkIdentity, type Identity } from './custody.ts';
import { SqliteFile } from './file.ts';

export type ThreadData = { identity: Identity; readOnly: boolean };
export type Statement = { sql: string; parameters: readonly unknown[] };
export type Request = Statement | { job: JobName; input: unknown } | 'close';
export type Answer = { value: unknown } | { error: string };

/** A rival's lock is waited for this long at each of the attempts of `runJob`. */
const WAIT_MS = 250;

const { identity, readOnly } = workerData as ThreadData;
const file = new SqliteFile(identity.path, { readOnly, waitMs: WAIT_MS });

function execute({ sql, parameters }: Statement): QueryResult<unknown> {
  const statement = file.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

/** Only the writer loads the jobs, and the query builder with them. */
async function loadJobs(): Promise<(job: JobName, input: unknown) => Promise<unknown>> {
  const [{ performJob }, { connectFile }] = await Promise.all([
    import('../jobs.ts'),
    import('./connection.ts'),
  ]);
  const connection = connectFile(file.makeDurable());
  return (job, input) => performJob(connection, job, input);
}

const perform = readOnly ? null : await loadJobs();

async function answer(request: Request): Promise<unknown> {
  if (request === 'close') return file.close();
  if ('sql' in request && request.sql === 'rollback')
    return file.inTransaction ? execute(request) : { rows: [] };
  // Before, so that nothing is written into another database; after, so that nothing lost is acknowledged.
  checkIdentity(identity);
  const value = 'sql' in request ? execute(request) : await perform?.(request.job, request.input);
  if (!readOnly) checkIdentity(identity);
  return value;
}

// The server waits for each answer before it asks again.
parentPort?.on('message', (request: Request) => {
  answer(request).then(
    (value) => parentPort?.postMessage({ value } satisfies Answer),
    (error: unknown) => parentPort?.postMessage({ error: causeOf(error) } satisfies Answer),
  );
});
