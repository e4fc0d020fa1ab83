import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

type Request = Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string } };

/** One subscriber has a whole IPv6 /64, so that counts as one address. */
function group(text: string): string {
  // Some proxies add the client's port.
  const bare = /^\[(.*)\](?::\d+)?$/.exec(text)?.[1] ?? text.replace(/^([\d.]+):\d+$/, '$1');
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6
    ? `${address.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : address.toString();
}

/** Each trusted proxy adds one entry at the end of X-Forwarded-For. Anything before those is the client's to invent. */
export function addressOf({ headers, socket }: Request, trustedProxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const hops = [
    ...forwarded.map((hop) => hop.trim()).filter((hop) => hop !== ''),
    socket.remoteAddress ?? '',
  ];
  return group(hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? '');
}

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() === 'loopback' : /(^|\.)localhost$/i.test(bare);
}
