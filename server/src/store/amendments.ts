import type { Sql } from './schema.ts';

type Read = <Value>(query: (db: Sql) => Promise<Value>) => Promise<Value>;

/** Tells of the codes and places that were renamed or deleted, by any server or by `plouf admin`. */
export class Amendments {
  private readonly listeners: ((code: string) => Promise<void>)[] = [];
  /** Null until the first call, which comes before anything is cached. */
  private revision: number | null = null;
  private last = Promise.resolve();

  constructor(private readonly read: Read) {}

  listen(listener: (code: string) => Promise<void>): void {
    this.listeners.push(listener);
  }

  /** Resolves once the listeners have dealt with all that is stored. If one fails, the next call tells it again. */
  catchUp(): Promise<void> {
    const tell = (): Promise<void> => this.tell();
    return (this.last = this.last.then(tell, tell));
  }

  private async tell(): Promise<void> {
    const pulse = (db: Sql) => db.selectFrom('pulse').select('revision').executeTakeFirstOrThrow();
    const known = (this.revision ??= (await this.read(pulse)).revision);
    const rows = await this.read((db) =>
      db.selectFrom('amendments').select(['revision', 'code']).where('revision', '>', known).execute(),
    );
    for (const code of new Set(rows.map((row) => row.code)))
      for (const listener of this.listeners) await listener(code);
    for (const { revision } of rows) this.revision = Math.max(this.revision, revision);
  }
}
