import { closeSync, existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Logger } from 'pino';
import { causeOf } from '../../usage-error.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';
import { isContention, prepareFolder } from './connection.ts';
import { Custody, identify, isOverwritten, type Identity } from './custody.ts';
import { Thread, threadedDriver } from './threads.ts';

/** Takes a file for this server alone, upgrades it, and works on it off the event loop. */
export async function serveSqlite(location: string, threadFile: string, log: Logger): Promise<Database> {
  prepareFolder(location);
  const path = existsSync(location) ? realpathSync(location) : resolve(location);
  const custody = new Custody(path);
  const [reader, writer] = [new Thread(threadFile), new Thread(threadFile)];
  const setLogAside = (): void =>
    log.warn(
      { stray: custody.setLogAside() },
      'The database was replaced: the log of the old one is set aside',
    );
  let identity: Identity;
  try {
    if (custody.hasStrayLog) setLogAside();
    await custody.mark((stamp) => writer.ask({ type: 'upgrade', path, stamp }));
    identity = identify(path, custody.stamp);
    for (const thread of [reader, writer]) await thread.ask({ type: 'serve', identity });
  } catch (error) {
    await Promise.all([reader.close(), writer.close()]);
    custody.release();
    throw error;
  }

  async function putAway(): Promise<void> {
    await reader.close();
    await writer.ask({ type: 'put-away' }).catch((error: unknown) => {
      log.error({ cause: causeOf(error) }, `Keep ${path}-wal with the database: it could not be emptied`);
    });
  }

  async function close(): Promise<void> {
    // The last connection to close empties the log into the file, unless it is the reader: another file must not get it.
    const isReplaced = isOverwritten(identity);
    if (!isReplaced) await putAway();
    await writer.close();
    await reader.close();
    closeSync(identity.descriptor);
    // A commit that was under way may have made the log newer than the file, and the next start would then trust it.
    if (isReplaced && existsSync(`${path}-wal`)) setLogAside();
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
  // Kysely closes only a driver that it has used, and the reader holds the file only once it has read.
  await sql.selectFrom('pulse').select('at').execute();
  return {
    kind: 'sqlite',
    sql,
    isContention,
    delegate: (name, input) => writer.ask({ type: 'job', name, input }),
  };
}
