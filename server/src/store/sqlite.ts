import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import { checkFormat, migrate } from './migrations.ts';
import type { Database, Sql, Tables } from './schema.ts';

const START_UP_WAIT_MS = 5_000;
/** The driver waits on the event loop's own thread, so longer waits are left to the committer's timers. */
const SERVING_WAIT_MS = 5;
const MAX_STATEMENTS = 500;

class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Gives the driver, which has the API of `node:sqlite`, the shape that Kysely expects. */
function adapt(file: DatabaseSyncInstance): Sql {
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    // A transaction takes the write lock at once: one that asks for it later can only fail, never wait.
    const statement = file.prepare(text === 'begin' ? 'begin immediate' : text);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters) as unknown[],
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  }
  const database = {
    close: () => file.close(),
    get inTransaction() {
      return file.isTransaction;
    },
    prepare(text: string): SqliteStatement {
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
  return new Kysely<Tables>({ dialect: new Dialect({ database }) });
}

const isContention = (error: unknown): boolean =>
  error instanceof Error && /is locked|busy/i.test(error.message);

/** Opens an existing file through a connection that cannot change it. */
export function readSqlite(path: string): Database {
  const file = new DatabaseSync(path, { readOnly: true, timeout: START_UP_WAIT_MS });
  return { kind: 'sqlite', sql: adapt(file), isContention };
}

export async function openSqlite(path: string): Promise<Database> {
  if (existsSync(path)) {
    const { sql } = readSqlite(path);
    await checkFormat(sql, 'sqlite', path).finally(() => sql.destroy());
  }
  mkdirSync(dirname(path), { recursive: true });
  const file = new DatabaseSync(path, { timeout: START_UP_WAIT_MS });
  file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
  // Otherwise a batch's insert copies each page that it changes to a temporary file, which adds a third to its cost.
  file.exec('pragma temp_store = memory');
  const database: Database = { kind: 'sqlite', sql: adapt(file), isContention };
  await migrate(database);
  file.exec(`pragma busy_timeout = ${SERVING_WAIT_MS}`);
  return database;
}
