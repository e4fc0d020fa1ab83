import { closeSync, existsSync, fstatSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Logger } from 'pino';
import { causeOf } from '../../usage-error.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';
import { isContention, openSqlite, PATIENT_WAIT_MS, prepareFolder } from './connection.ts';
import { Custody, identify, isOverwritten, type Identity } from './custody.ts';
import { SqliteFile } from './file.ts';
import { Thread, threadedDriver } from './threads.ts';

/** Rewriting a larger file would hold a restart up for more than a second or two. */
const MAX_REWRITTEN_BYTES = 200e6;

/**
 * Leaves everything in the one file. An erased name is overwritten where it stood, but SQLite may have left a copy
 * in the free part of a page when it moved the row, so the file is then written anew.
 */
function putAway(file: SqliteFile, { descriptor }: Identity): void {
  file.exec('pragma busy_timeout = 1000; pragma wal_checkpoint(truncate)');
  const [{ erased }] = file.prepare('select erased from pulse').all([]) as [{ erased: number }];
  if (!erased || fstatSync(descriptor).size > MAX_REWRITTEN_BYTES) return;
  file.exec('vacuum; update pulse set erased = 0; pragma wal_checkpoint(truncate)');
}

/** Takes a file for this server alone, upgrades it, and from then on works on it off the event loop. */
export async function serveSqlite(location: string, threadFile: string, log: Logger): Promise<Database> {
  prepareFolder(location);
  const path = existsSync(location) ? realpathSync(location) : resolve(location);
  const custody = new Custody(path);
  // This thread's own connection only opens and closes the file.
  let file: SqliteFile;
  try {
    const stray = custody.setAsideStrayLog();
    if (stray) log.warn({ stray }, 'The database was replaced after a crash: the old one’s log is set aside');
    await (await openSqlite(path)).sql.destroy();
    file = new SqliteFile(path, { waitMs: PATIENT_WAIT_MS }).makeDurable();
    custody.mark(file);
  } catch (error) {
    custody.release();
    throw error;
  }
  const identity = identify(path, custody.stamp);
  const writer = new Thread(threadFile, { identity, readOnly: false });
  const reader = new Thread(threadFile, { identity, readOnly: true });

  async function close(): Promise<void> {
    await writer.close();
    // The last connection to close empties the write-ahead log into the file, unless it is read-only.
    if (isOverwritten(identity)) file.close();
    await reader.close();
    try {
      if (!isOverwritten(identity)) putAway(file, identity);
    } catch (error) {
      log.error({ cause: causeOf(error) }, `Keep ${path}-wal with the database: it could not be emptied`);
    }
    file.close();
    closeSync(identity.descriptor);
    custody.release();
  }

  const sql = new Kysely<Tables>({
    dialect: {
      createDriver: () => threadedDriver({ reader, writer }, close),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  // Both threads are up before the first player comes.
  await Promise.all([
    sql.selectFrom('pulse').select('at').execute(),
    sql.updateTable('pulse').set('at', 0).execute(),
  ]);
  return { kind: 'sqlite', sql, isContention, delegate: (job, input) => writer.ask({ job, input }) };
}
