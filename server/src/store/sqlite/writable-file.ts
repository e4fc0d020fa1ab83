import { randomInt } from 'node:crypto';
import { chmodSync, statSync } from 'node:fs';
import { hasLog, SqliteFile } from './file.ts';

/** "Plof" in ASCII. A file without it is new, or was last written by Plouf 1. */
const APPLICATION_ID = 0x506c6f66;

const NAMED_TABLES = `select tables.name as "table", group_concat(columns.name) as columns
  from sqlite_schema as tables, pragma_table_info(tables.name) as columns
  where tables.type = 'table' and tables.name not like 'sqlite%' and (columns.name like '%name' or columns.name = 'title')
  group by tables.name`;

/**
 * A file set up for storing games. What is deleted is overwritten where it stood, but when SQLite moves a row it may
 * leave a copy in the free part of a page. So a table that has lost a name is written anew, by `tidy`.
 */
export class WritableFile extends SqliteFile {
  private readonly erasedFrom = new Set<string>();
  private named = new Map<string, string>();

  constructor(
    private readonly path: string,
    waitMs: number,
  ) {
    super(path, { waitMs });
    // A new file, or a restored backup, starts a life of its own: see `readStamp`.
    const [mode] = this.prepare('pragma journal_mode').all([]) as { journal_mode: string }[];
    if (mode?.journal_mode !== 'wal') this.exec(`pragma user_version = ${randomInt(1, 2 ** 31)}`);
    this.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
    // Otherwise a batch's insert copies each page that it changes to a temporary file, which adds a third to its cost.
    this.exec('pragma temp_store = memory');
    // The default 2 MB is less than the log of 200 games in play.
    this.exec('pragma cache_size = -8000');
    // Games in play change the same pages at each commit, so a longer log copies each of them into the file less often.
    this.exec('pragma wal_autocheckpoint = 4000');
    // What is deleted is overwritten, and a write-ahead log that has once been larger than that does not stay so.
    this.exec('pragma secure_delete = on; pragma journal_size_limit = 16777216');
  }

  /** Once in a file's life. Plouf 1 let every account read it, and left names in the free parts of any table. */
  adopt(): void {
    if (this.pragma('application_id') === APPLICATION_ID) return;
    for (const part of [this.path, `${this.path}-wal`, `${this.path}-shm`])
      if (statSync(part).uid === process.getuid?.()) chmodSync(part, 0o600);
    this.exec('pragma temp_store = file; vacuum; pragma temp_store = memory');
    this.exec(`pragma application_id = ${APPLICATION_ID}`);
  }

  /** From now on, notes each table that loses a name. With `already`, all count as having lost one. */
  watchNames({ already }: { already: boolean }): void {
    this.file.function('note_erasure', (table: string) => this.erasedFrom.add(table).size);
    const rows = this.prepare(NAMED_TABLES).all([]) as { table: string; columns: string }[];
    this.named = new Map(rows.map(({ table, columns }) => [table, columns]));
    for (const table of this.named.keys()) {
      this.exec(this.triggersOn(table));
      if (already) this.erasedFrom.add(table);
    }
  }

  /** Leaves everything in the one file, and no erased name in any. False if a reader keeps the log from being emptied. */
  tidy({ always = false } = {}): boolean {
    for (const table of this.erasedFrom) this.rewrite(table);
    if (!always && !hasLog(this.path)) return true;
    this.exec(`pragma user_version = ${(this.pragma('user_version') + 1) | 0}`);
    return this.pragma('wal_checkpoint(truncate)') === 0;
  }

  override close(): void {
    try {
      if (this.file.isOpen) this.tidy();
    } finally {
      super.close();
    }
  }

  private triggersOn(table: string): string {
    const note = `on main."${table}" begin select note_erasure('${table}'); end`;
    return `create temp trigger "${table}_deleted" after delete ${note};
      create temp trigger "${table}_renamed" after update of ${this.named.get(table)} ${note}`;
  }

  /** With no trigger and no foreign key in its way, `delete` wipes the table's pages whole, and its indexes'. */
  private rewrite(table: string): void {
    try {
      this.exec(`pragma foreign_keys = off; begin immediate;
        drop trigger "${table}_deleted"; drop trigger "${table}_renamed";
        create temp table kept as select * from "${table}";
        delete from "${table}"; insert into "${table}" select * from kept; drop table kept;
        ${this.triggersOn(table)}; commit`);
      this.erasedFrom.delete(table);
    } finally {
      if (this.inTransaction) this.exec('rollback');
      this.exec('pragma foreign_keys = on');
    }
  }
}
