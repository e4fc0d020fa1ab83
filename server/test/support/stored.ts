import { brotliDecompressSync } from 'node:zlib';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';

type Row = Record<string, unknown>;

/** Runs statements on a connection of their own, whatever the database's format, and gives the last one's rows. */
export async function query(location: string, ...statements: string[]): Promise<Row[]> {
  let rows: Row[] = [];
  if (isOnPostgres(location)) {
    const client = new pg.Client(location);
    await client.connect();
    try {
      for (const statement of statements) ({ rows } = await client.query(statement));
    } finally {
      await client.end();
    }
    return rows;
  }
  const file = new DatabaseSync(location, { timeout: 30_000 });
  try {
    for (const statement of statements) rows = file.prepare(statement).all();
  } finally {
    file.close();
  }
  return rows;
}

export const isOnPostgres = (location: string): boolean => location.startsWith('postgres');

const readable = (_: string, value: unknown): unknown => {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const unpack = (cell: unknown): unknown =>
    cell instanceof Uint8Array ? brotliDecompressSync(cell).toString() : cell;
  return Object.values(value).map(unpack);
};

/** Every value of every table as text, with the records unpacked. */
export async function everythingStored({ env }: { env: { DATABASE_URL: string } }): Promise<string> {
  const listing = isOnPostgres(env.DATABASE_URL)
    ? 'select tablename as name from pg_tables where schemaname = current_schema()'
    : "select name from sqlite_master where type = 'table'";
  const tables: Row[][] = [];
  for (const { name } of await query(env.DATABASE_URL, listing))
    tables.push(await query(env.DATABASE_URL, `select * from "${String(name)}"`));
  return JSON.stringify(tables, readable);
}
