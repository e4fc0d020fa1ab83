import { sql } from 'kysely';
import type { Connection, Sql } from './schema.ts';

/** Far longer than any server keeps a copy without asking. */
const KEPT_MS = 24 * 3_600_000;

/**
 * Has every server read these rooms or tournaments again. `erases` says that a name must leave no trace. It comes last
 * in its transaction, so that all take their locks in the same order.
 */
export async function amend(
  db: Sql,
  codes: readonly string[],
  { now, erases = false }: { now: number; erases?: boolean },
): Promise<void> {
  if (codes.length === 0) return;
  const { revision } = await db
    .updateTable('pulse')
    .set({ revision: sql`revision + 1`, ...(erases && { erased: 1 }) })
    .returning('revision')
    .executeTakeFirstOrThrow();
  const rows = [...new Set(codes)].map((code) => ({ revision, code, at: now }));
  await db.insertInto('amendments').values(rows).execute();
}

export async function deleteOldAmendments({ sql: db }: Connection, now: number): Promise<void> {
  const old = db
    .selectFrom('amendments')
    .select('revision')
    .where('at', '<', now - KEPT_MS);
  if (await old.limit(1).executeTakeFirst())
    await db
      .deleteFrom('amendments')
      .where('at', '<', now - KEPT_MS)
      .execute();
}

/** Tells of the rooms and tournaments that were renamed or deleted, by any server or by `plouf admin`. */
export class Amendments {
  private readonly listeners: ((code: string) => Promise<void> | void)[] = [];
  /** Null until the first call, which comes before anything is cached. */
  private revision: number | null = null;

  constructor(private readonly read: <Value>(query: (db: Sql) => Promise<Value>) => Promise<Value>) {}

  listen(listener: (code: string) => Promise<void> | void): void {
    this.listeners.push(listener);
  }

  /** Resolves once the listeners have dealt with all that is stored. If one fails, the next call tells it again. */
  async catchUp(): Promise<void> {
    const pulse = () =>
      this.read((db) => db.selectFrom('pulse').select('revision').executeTakeFirstOrThrow());
    const known = (this.revision ??= (await pulse()).revision);
    const rows = await this.read((db) =>
      db.selectFrom('amendments').select(['revision', 'code']).where('revision', '>', known).execute(),
    );
    for (const code of new Set(rows.map((row) => row.code)))
      for (const listener of this.listeners) await listener(code);
    for (const { revision } of rows) this.revision = Math.max(this.revision, revision);
  }
}
