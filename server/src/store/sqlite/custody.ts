import { randomInt } from 'node:crypto';
import { closeSync, openSync, readSync, renameSync, rmSync, statSync } from 'node:fs';
import { UsageError } from '../../usage-error.ts';
import { SqliteFile } from './file.ts';

/** Offsets in a SQLite file's header. */
const [JOURNAL_MODE_AT, USER_VERSION_AT, HEADER_BYTES] = [18, 60, 64];
const WAL_MODE = 2;

/**
 * What a served file is known by. `descriptor` stays open for as long as the database does: closing any descriptor
 * of a file drops all of the process's locks on it.
 */
export type Identity = { path: string; descriptor: number; stamp: number; inodes: (bigint | undefined)[] };

const header = Buffer.alloc(HEADER_BYTES);

/** The stamp of the last server that ran on the file; null for a backup, which has no write-ahead log. */
function readStamp(descriptor: number): number | null {
  const isWhole = readSync(descriptor, header, 0, HEADER_BYTES, 0) === HEADER_BYTES;
  return isWhole && header[JOURNAL_MODE_AT] === WAL_MODE ? header.readInt32BE(USER_VERSION_AT) : null;
}

const inodeOf = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
const partsOf = (path: string): string[] => [path, `${path}-wal`];

export function identify(path: string, stamp: number): Identity {
  return { path, stamp, descriptor: openSync(path, 'r'), inodes: partsOf(path).map(inodeOf) };
}

export const isOverwritten = ({ descriptor, stamp }: Identity): boolean => readStamp(descriptor) !== stamp;

/** SQLite goes on writing to a file that has been deleted, and says that all is well. */
export function checkIdentity(identity: Identity): void {
  const gone = partsOf(identity.path).find((part, index) => inodeOf(part) !== identity.inodes[index]);
  if (gone === undefined && !isOverwritten(identity)) return;
  const harm =
    gone === undefined ? `${identity.path} was overwritten` : `${gone} was deleted, moved or replaced`;
  throw new Error(`${harm} while the server was running. Nothing is stored until the server is restarted`);
}

const stampIn = (lock: SqliteFile): number =>
  (lock.prepare('pragma user_version').all([]) as [{ user_version: number }])[0].user_version;

/** Whether the write-ahead log is that of another database. `crashed` is the stamp of the last run, or 0. */
function isLogStray(path: string, crashed: number): boolean {
  const [file, wal] = partsOf(path).map((part) => statSync(part, { throwIfNoEntry: false }));
  if (!file?.size || !wal?.size) return false;
  const descriptor = openSync(path, 'r');
  const found = readStamp(descriptor);
  closeSync(descriptor);
  // A log that is no older than the file may have been copied along with it.
  return found === null || (crashed !== 0 && found !== crashed && file.ctimeMs > wal.ctimeMs);
}

/** For the commands that open a file beside a server, or without one, and leave its files where they are. */
export function refuseStrayLog(path: string): void {
  let crashed = 0;
  let lock: SqliteFile | undefined;
  try {
    lock = new SqliteFile(`${path}-lock`, { readOnly: true, waitMs: 0 });
    crashed = stampIn(lock);
  } catch {
    // A server holds the lock, or the last one stopped cleanly.
  }
  lock?.close();
  if (!isLogStray(path, crashed)) return;
  throw new UsageError(
    `${path} was replaced, and ${path}-wal belongs to the old file. Start Plouf once, which sets that right.`,
  );
}

/**
 * One server's hold on a SQLite file. The lock is SQLite's own, on a second file, so the system frees it however the
 * process ends. That file also keeps the run's stamp, which after a crash tells whose the write-ahead log is.
 */
export class Custody {
  readonly stamp = randomInt(1, 2 ** 31);
  private readonly lockPath: string;
  private readonly lock: SqliteFile;

  constructor(private readonly path: string) {
    this.lockPath = `${path}-lock`;
    this.lock = new SqliteFile(this.lockPath, { waitMs: 200 });
    try {
      this.lock.exec(
        'pragma locking_mode = exclusive; pragma journal_mode = memory; begin exclusive; commit',
      );
    } catch (error) {
      this.lock.close();
      if (!/is locked/.test(String(error))) throw error;
      throw new UsageError(
        `Another Plouf is already serving ${path}. Stop it, or set DATABASE_URL to another file.`,
      );
    }
  }

  /** Whether a crash left a write-ahead log, and another database has since been put in its file's place. */
  get hasStrayLog(): boolean {
    return isLogStray(this.path, stampIn(this.lock));
  }

  /** SQLite would lay a stray log over the database. Gives the log's new name. The database must not be open. */
  setLogAside(): string {
    const aside = `${this.path}-wal.stray-${Date.now()}`;
    renameSync(`${this.path}-wal`, aside);
    rmSync(`${this.path}-shm`, { force: true });
    return aside;
  }

  /** Has the stamp written into the database's own file, then keeps it. A crash between the two leaves none to trust. */
  async mark(write: (stamp: number) => Promise<unknown>): Promise<void> {
    this.lock.exec('pragma user_version = 0');
    await write(this.stamp);
    this.lock.exec(`pragma user_version = ${this.stamp}`);
  }

  /** The stamp is kept for the next start for as long as a write-ahead log is. */
  release(): void {
    this.lock.close();
    if (!statSync(`${this.path}-wal`, { throwIfNoEntry: false })?.size)
      rmSync(this.lockPath, { force: true });
  }
}
