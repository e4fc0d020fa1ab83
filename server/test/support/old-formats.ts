import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { isPostgres } from '../../src/store/location.ts';
import { migrate } from '../../src/store/migrations.ts';
import { connectPostgres } from '../../src/store/postgres.ts';
import { copyTables } from '../../src/store/copy.ts';
import { readDatabase } from '../../src/store/database.ts';
import { freshDatabase } from './databases.ts';
import { ROOT, scratchDatabase } from './machine.ts';

export const FIXTURES = join(ROOT, 'server', 'test', 'fixtures');

/** Loads a dump into a new SQLite file, as the version that made it left it. */
export function restoreFile(name: string): string {
  const path = scratchDatabase();
  const file = new DatabaseSync(path);
  file.exec(readFileSync(join(FIXTURES, name), 'utf8'));
  file.close();
  return path;
}

/** The same file, or in the cluster suite a PostgreSQL database of the same format and rows. */
export async function inSuiteDatabase(path: string): Promise<string> {
  const location = await freshDatabase();
  if (!isPostgres(location)) return path;
  const [source, target] = [await readDatabase(path), connectPostgres(location, { patient: true })];
  await migrate(target, source.format);
  await copyTables(source, target);
  await Promise.all([source.sql.destroy(), target.sql.destroy()]);
  return location;
}
