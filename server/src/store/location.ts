import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { UsageError } from '../usage-error.ts';

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** Some `.env` readers, and Windows' `set`, keep the quotes that a shell would take off. */
export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

const MISTAKES_IN_A_PATH: [RegExp, string][] = [
  [/^["'`“‘«<]|["'`”’»>]$/, 'it has a stray quote or bracket'],
  [/^\$|\$[{(]|%\w+%/, 'it has a variable that nothing has replaced'],
  [/^~/, 'only ~/ stands for the home folder'],
  // SQLite itself would read `file:` as an address, and `:memory:` as no file at all.
  [/^[\w+.-]{2,}:|:\/\/|^:memory:$|^[^/\\]*@[^/\\]*[:/]/, 'it is another kind of address'],
  [/^\w+=|\b(host|dbname|user|password|server|data source)\s*=/i, 'it is a list of settings'],
  [/(^|[/\\])$/, 'it names no file'],
];

/** Gives a PostgreSQL address, or a file's full path. A message never repeats the text, which may hold a password. */
export function parseLocation(typed: string, name: string): string {
  const text = unquote(typed).replace(/^~(?=[/\\])/, homedir);
  if (!isPostgres(text)) {
    const cause = MISTAKES_IN_A_PATH.find(([pattern]) => pattern.test(text))?.[1];
    if (cause === undefined) return resolve(text);
    throw new UsageError(`${name} must be a SQLite file's path or a postgres:// address: ${cause}.`);
  }
  // The host may be left out, for a socket.
  const url = URL.parse(text.replace('@/', '@localhost/'));
  if (url && !`${url.pathname}${url.hash}`.includes('@')) return text;
  throw new UsageError(
    `${name} must be written postgres://user:password@host:port/database, with %2F, %3F and %23 for a password's /, ? and #.`,
  );
}

/** A database's location as it may be shown: without user, password or options. */
export function formatLocation(location: string): string {
  if (!isPostgres(location)) return location;
  const url = URL.parse(location);
  return url ? `postgres://${url.host}${url.pathname}` : 'the PostgreSQL database';
}
