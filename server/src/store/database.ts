import { existsSync } from 'node:fs';
import { causeOf, UsageError } from '../usage-error.ts';
import { formatLocation, isPostgres } from './location.ts';
import { checkFormat, migrate } from './migrations.ts';
import type { Database } from './schema.ts';

async function explained(location: string, open: () => Promise<Database>): Promise<Database> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${formatLocation(location)} cannot be used as the database: ${causeOf(error)}.`);
  }
}

/** Opens a SQLite file or a PostgreSQL address, creating or upgrading its tables. */
export function openDatabase(location: string, options?: { patient: boolean }): Promise<Database> {
  return explained(location, async () => {
    if (!isPostgres(location)) return (await import('./sqlite.ts')).openSqlite(location);
    const { connectPostgres } = await import('./postgres.ts');
    const setUp = connectPostgres(location, { patient: true });
    try {
      await checkFormat(setUp.sql, 'postgres', formatLocation(location));
      await migrate(setUp);
    } finally {
      await setUp.sql.destroy();
    }
    return connectPostgres(location, options);
  });
}

/** Opens a database that Plouf has already written, to copy from it. */
export function readDatabase(location: string): Promise<Database> {
  return explained(location, async () => {
    const name = formatLocation(location);
    if (!isPostgres(location) && !existsSync(location))
      throw new UsageError(`There is no database at ${name}.`);
    const database = isPostgres(location)
      ? (await import('./postgres.ts')).connectPostgres(location, { patient: true })
      : (await import('./sqlite.ts')).readSqlite(location);
    try {
      if ((await checkFormat(database.sql, database.kind, name)) === 'plouf') return database;
      throw new UsageError(`${name} holds no Plouf database.`);
    } catch (error) {
      await database.sql.destroy();
      throw error;
    }
  });
}
