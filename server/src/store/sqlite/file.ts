import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const MAX_STATEMENTS = 500;

export type FileOptions = { readOnly?: boolean; waitMs: number };

/** The driver, which has the API of `node:sqlite`, in the shape that Kysely expects. */
export class SqliteFile implements SqliteDatabase {
  private readonly file: DatabaseSyncInstance;
  private isDurable = false;
  private readonly statements = new Map<string, SqliteStatement>();

  /** `waitMs` is how long a statement waits for another connection's lock, and blocks its thread. */
  constructor(path: string, { readOnly = false, waitMs }: FileOptions) {
    this.file = new DatabaseSync(path, { readOnly, timeout: waitMs });
  }

  get inTransaction(): boolean {
    return this.file.isTransaction;
  }

  exec(statements: string): void {
    this.file.exec(statements);
  }

  /** Sets a connection up for writing games. */
  makeDurable(): this {
    this.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
    // Otherwise a batch's insert copies each page that it changes to a temporary file, which adds a third to its cost.
    this.exec('pragma temp_store = memory');
    // The default 2 MB is less than the log of 200 games in play.
    this.exec('pragma cache_size = -8000');
    // What is deleted is overwritten, and a write-ahead log that has once been large does not stay so.
    this.exec('pragma secure_delete = on; pragma journal_size_limit = 16777216');
    this.isDurable = true;
    return this;
  }

  prepare(text: string): SqliteStatement {
    if (this.statements.size >= MAX_STATEMENTS) this.statements.clear();
    const statement = this.statements.get(text) ?? this.compile(text);
    this.statements.set(text, statement);
    return statement;
  }

  /** Moves all of the write-ahead log into the file, and says whether other connections let it. */
  emptyLog(): boolean {
    return (this.file.prepare('pragma wal_checkpoint(truncate)').get() as { busy: number }).busy === 0;
  }

  /** The driver lets go of the file only once its statements are collected, or their thread ends. */
  close(): void {
    if (!this.file.isOpen) return;
    try {
      if (!this.isDurable) return;
      this.exec('pragma busy_timeout = 0');
      this.emptyLog();
    } finally {
      this.file.close();
    }
  }

  private compile(text: string): SqliteStatement {
    // A transaction takes the write lock at once: one that asks for it later can only fail, never wait.
    const statement = this.file.prepare(text === 'begin' ? 'begin immediate' : text);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters) as unknown[],
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  }
}
