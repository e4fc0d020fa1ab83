import type { Site } from '@plouf/shared';
import { getJson } from './api.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE = /^(10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.local)$/;

/** What the host has set, and the address that links for other devices start with: not the page's own on localhost. */
export class SiteAddress {
  private site = $state.raw<Site | null>(null);
  /** Whether the server has been asked. No link is shown before, so that none is passed on and then changes. */
  settled = $state(false);
  readonly url: string = $derived(this.site?.url ?? document.baseURI);
  /** Null until the server has been asked, so that no name field shows and then goes. */
  readonly names = $derived(this.settled ? (this.site?.names ?? 'chosen') : null);
  readonly legalUrl = $derived(this.site?.legalUrl);
  /** Who can open it: this `device` alone, this `network`, or `anyone`. */
  readonly reach = $derived.by(() => {
    const { hostname } = new URL(this.url);
    if (LOOPBACK.test(hostname)) return 'device';
    return this.site?.lan || PRIVATE.test(hostname) ? 'network' : 'anyone';
  });

  async load(): Promise<void> {
    this.site ??= await getJson<Site>('api/site');
    this.settled = true;
  }
}
