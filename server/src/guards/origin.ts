import type { IncomingHttpHeaders } from 'node:http';

/**
 * Whether a connection comes from one of this site's pages, or from no page at all, as a bot's does. Another site's
 * page cannot set any of the headers that are read here.
 */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: string | null): boolean {
  if (headers.origin === undefined) return headers['sec-fetch-site'] !== 'cross-site';
  const origin = URL.parse(headers.origin);
  if (!origin) return false;
  if (publicUrl !== null && origin.origin === new URL(publicUrl).origin) return true;
  const hosts = [headers.host ?? '', ...String(headers['x-forwarded-host'] ?? '').split(',')];
  return hosts.some((host) => URL.parse(`${origin.protocol}//${host.trim()}`)?.host === origin.host);
}
