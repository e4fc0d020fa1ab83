import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import { UsageError } from '../../usage-error.ts';
import type { Database } from '../database.ts';
import { migrate, readFormat } from '../migrations.ts';
import type { Tables } from '../schema.ts';
import { refuseStrayLog } from './custody.ts';
import { SqliteFile } from './file.ts';

const PATIENT_WAIT_MS = 5_000;
/** On the event loop's own thread, longer waits are left to the timers of `runJob`. */
const IMPATIENT_WAIT_MS = 5;

export const isContention = (error: unknown): boolean =>
  error instanceof Error && /is locked|busy/i.test(error.message);

/** Works on the file from the calling thread. */
export function connectFile(database: SqliteFile): Database {
  return {
    kind: 'sqlite',
    sql: new Kysely<Tables>({ dialect: new SqliteDialect({ database }) }),
    isContention,
  };
}

export const connectSqlite = (path: string): Database =>
  connectFile(new SqliteFile(path, { waitMs: PATIENT_WAIT_MS }));

/** Opens an existing file through a connection that cannot change it. */
const connectReader = (path: string): Database =>
  connectFile(new SqliteFile(path, { readOnly: true, waitMs: PATIENT_WAIT_MS }));

export function readSqlite(path: string): Database {
  refuseStrayLog(realpathSync(path));
  return connectReader(path);
}

/** Makes the file's folder. SQLite would open a read-only file without a word, and fail at the first move. */
export function prepareFolder(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  for (const each of [path, `${path}-wal`, `${path}-shm`, dirname(path)].filter(existsSync)) {
    try {
      accessSync(each, constants.W_OK);
    } catch {
      throw new UsageError(
        `${each} is read-only for this user, so no game could be stored. Make it writable, or set DATABASE_URL to another place.`,
      );
    }
  }
}

/** Opens a file for writing, creating or upgrading its tables. */
export async function upgradeFile(path: string): Promise<SqliteFile> {
  if (existsSync(path)) {
    const reader = connectReader(path);
    await readFormat(reader, path).finally(() => reader.sql.destroy());
  }
  const file = new SqliteFile(path, { waitMs: PATIENT_WAIT_MS }).makeDurable();
  await migrate(connectFile(file));
  return file;
}

export async function openSqlite(path: string, { patient = false } = {}): Promise<Database> {
  prepareFolder(path);
  const file = await upgradeFile(path);
  if (!patient) file.exec(`pragma busy_timeout = ${IMPATIENT_WAIT_MS}`);
  return connectFile(file);
}
