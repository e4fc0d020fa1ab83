import { matchPage, parseRoomCode } from '@plouf/shared';

/** `home` is the site's home page. The daily board has no code. */
export type Link = { home: URL; code: string | null };

const PAGE = /^(.*\/)((?:[rt]\/[^/]+|daily)\/?)$/i;

/** Reads an invitation as people pass it on: without its scheme, in brackets, or before a full stop. */
export function parseLink(typed: string): Link | null {
  const text = typed.trim().replace(/^[<("']+|[>)"'.,;!]+$/g, '');
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  const [, base, page] = PAGE.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !page) return null;
  const home = new URL(url.origin + base);
  const typedCode = matchPage(page.toLowerCase())?.code;
  if (!typedCode) return { home, code: null };
  const code = parseRoomCode(typedCode);
  return code === null ? null : { home, code };
}
