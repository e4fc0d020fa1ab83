import { parseRoomCode } from '@plouf/shared';
import { entryState, unstored } from './storage.ts';

/** `guest` is the second seat of one's own room, played from another tab of the same browser. */
export type Stance = 'self' | 'watch' | 'guest';
export type Route =
  | { page: 'home' | 'games' | 'live' | 'help' | 'missing' }
  | { page: 'room'; code: string | null; stance: Stance };

/** How this tab came to its room: `seated` by its own act, or `quick` through the quick match. */
export type Arrival = 'seated' | 'quick';

const BASE = new URL(document.baseURI).pathname;

export const roomPath = (code: string, stance: Stance = 'self'): string =>
  `r/${code}${stance === 'self' ? '' : `?${stance}`}`;

function readRoute(): Route {
  const path = location.pathname.slice(BASE.length).replace(/\/$/, '');
  if (path === '' || path === 'index.html') return { page: 'home' };
  if (path === 'games' || path === 'live' || path === 'help') return { page: path };
  if (!path.startsWith('r/')) return { page: 'missing' };
  const query = new URLSearchParams(location.search);
  const stance = query.has('watch') ? 'watch' : query.has('guest') ? 'guest' : 'self';
  return { page: 'room', code: parseRoomCode(path), stance };
}

export class Router {
  route = $state.raw(readRoute());

  constructor() {
    addEventListener('popstate', () => (this.route = readRoute()));
    addEventListener('click', (event) => this.followLink(event));
  }

  get arrival(): Arrival | null {
    const { arrival } = entryState();
    return arrival === 'seated' || arrival === 'quick' ? arrival : null;
  }

  /** `path` is relative to the home page, wherever the host has put that. */
  go(path: string, { arrival, replace = false }: { arrival?: Arrival; replace?: boolean } = {}): void {
    history[replace ? 'replaceState' : 'pushState']({ ...unstored(), arrival }, '', path || BASE);
    this.route = readRoute();
    scrollTo(0, 0);
  }

  private followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
    if (link.origin !== location.origin || !link.pathname.startsWith(BASE)) return;
    event.preventDefault();
    this.go(link.href, { arrival: link.closest('[data-seated]') ? 'seated' : undefined });
  }
}
