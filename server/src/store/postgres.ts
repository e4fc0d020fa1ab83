import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import type { Tables } from './schema.ts';

const DEADLOCK = '40P01';
const QUERY_TIMEOUT_MS = 5_000;

/**
 * PostgreSQL gives a statement up just before the client does, or each one would stay behind on a connection of its
 * own. And a server that freezes within a transaction must not hold its rooms for ever. These are statements, since
 * PgBouncer refuses them as start-up parameters.
 */
const TIME_LIMITS = `set statement_timeout = ${QUERY_TIMEOUT_MS - 1_000};
  set idle_in_transaction_session_timeout = ${2 * QUERY_TIMEOUT_MS}`;

/** Has `sslmode` read as `psql` reads it. The driver takes every mode for `verify-full`, and warns at length. */
function withPsqlModes(url: string): string {
  const [address, query = ''] = url.split(/\?(.*)/s);
  const options = new URLSearchParams(query);
  const mode = options.get('sslmode') ?? process.env.PGSSLMODE ?? '';
  const isEncrypted = options.has('sslmode')
    ? ['prefer', 'require', 'verify-ca'].includes(mode)
    : mode === 'require';
  if (!isEncrypted) return url;
  // With no authority of the host's own, only the name tells this server from any other with a certificate.
  options.set('sslmode', mode === 'verify-ca' && !options.has('sslrootcert') ? 'verify-full' : mode);
  options.set('uselibpqcompat', 'true');
  return `${address}?${options}`;
}

/** A connection whose query got no answer is in an unknown state, so it never goes back to the pool. */
function guard(client: pg.PoolClient): PostgresPoolClient {
  let broken = false;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (broken) throw new Error('The connection to PostgreSQL was lost');
    try {
      return await client.query(text, parameters);
    } catch (error) {
      broken = !(error instanceof pg.DatabaseError) || error.severity === 'FATAL';
      throw error;
    }
  }
  // Kysely's type also covers cursors, which nothing here uses.
  return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
}

/** A `patient` connection has no time limit on its queries: it is for migrating and copying. */
export function connectPostgres(url: string, { patient = false } = {}): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const clients = new pg.Pool({
    connectionString: withPsqlModes(url),
    application_name: 'plouf',
    types,
    max: 8,
    keepAlive: true,
    connectionTimeoutMillis: QUERY_TIMEOUT_MS,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types do not say so.
    ...(!patient && { query_timeout: QUERY_TIMEOUT_MS, onConnect: (client) => client.query(TIME_LIMITS) }),
  });
  // A lost connection also fails the query that uses it, which is where it is dealt with.
  const ignore = (): void => undefined;
  clients.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const pool: PostgresPool = { connect: () => clients.connect().then(guard), end: () => clients.end() };
  return {
    kind: 'postgres',
    sql: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    isContention: (error) => error instanceof pg.DatabaseError && error.code === DEADLOCK,
  };
}
