import { hostWords } from '../host-words.ts';
import { parseDatabase } from '../settings.ts';
import { copyDatabase } from '../store/copy.ts';
import { openDatabase, readDatabase, type Database } from '../store/database.ts';
import { formatLocation } from '../store/location.ts';
import { causeOf, UsageError } from '../usage-error.ts';

export async function copy(from: string, to: string): Promise<void> {
  const source = await readDatabase(parseDatabase(from, 'FROM'));
  let target: Database | undefined;
  try {
    target = await openDatabase(parseDatabase(to, 'TO'), { patient: true });
    console.log(hostWords().copied(await copyDatabase(source, target), formatLocation(to)));
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`Nothing was copied: ${causeOf(error)}.`);
  } finally {
    await Promise.all([source.sql.destroy(), target?.sql.destroy()]);
  }
}
