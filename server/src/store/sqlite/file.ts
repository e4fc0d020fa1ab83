import { statSync } from 'node:fs';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const MAX_STATEMENTS = 500;

export const isContention = (error: unknown): boolean =>
  error instanceof Error && /is locked|busy/i.test(error.message);

/** Whether the write-ahead log holds anything. */
export const hasLog = (path: string): boolean =>
  Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);

/** The driver, which has the API of `node:sqlite`, in the shape that Kysely expects. */
export class SqliteFile implements SqliteDatabase {
  protected readonly file: DatabaseSyncInstance;
  private readonly statements = new Map<string, SqliteStatement>();

  /** `waitMs` is how long a statement waits for another connection's lock, and blocks its thread. */
  constructor(path: string | URL, { readOnly = false, waitMs }: { readOnly?: boolean; waitMs: number }) {
    this.file = new DatabaseSync(path, { readOnly, timeout: waitMs });
  }

  get inTransaction(): boolean {
    return this.file.isTransaction;
  }

  exec(statements: string): void {
    this.file.exec(statements);
  }

  /** The first figure that a pragma answers with. */
  pragma(text: string): number {
    return Object.values(this.prepare(`pragma ${text}`).all([])[0] as [number])[0] as number;
  }

  prepare(text: string): SqliteStatement {
    if (this.statements.size >= MAX_STATEMENTS) this.statements.clear();
    const statement = this.statements.get(text) ?? this.compile(text);
    this.statements.set(text, statement);
    return statement;
  }

  /** The driver lets go of the file only once its statements are collected, or their thread ends. */
  close(): void {
    if (this.file.isOpen) this.file.close();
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
