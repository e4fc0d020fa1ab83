export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** A database's location as it may be shown: without user, password or options. */
export function formatLocation(location: string): string {
  if (!isPostgres(location)) return location;
  const url = URL.parse(location);
  return url ? `postgres://${url.host}${url.pathname}` : 'the PostgreSQL database';
}
