import type { Services } from '../services.ts';
import { FollowedTournament } from './followed.svelte.ts';

/** How long a room may take to load and name its tournament. */
export const HANDOVER_MS = 15_000;

/**
 * The one tournament that this tab follows. It is handed from the ranking to a game and back, so that someone who
 * watches while they wait keeps their place in the queue.
 */
export class Following {
  private current: FollowedTournament | null = null;
  private holders = 0;
  private cancelDrop: (() => void) | undefined;

  /** `mayHandOver` says whether the page now opening could belong to a tournament. */
  constructor(
    private readonly services: Services,
    private readonly mayHandOver: () => boolean,
  ) {}

  /** Follows this tournament, or with null the daily board, at least until `signal` aborts. */
  hold(code: string | null, signal: AbortSignal): FollowedTournament {
    this.cancelDrop?.();
    if (this.current?.code !== code) this.drop();
    this.current ??= new FollowedTournament(this.services, code);
    this.holders++;
    signal.addEventListener('abort', () => this.release());
    return this.current;
  }

  private release(): void {
    if (--this.holders > 0) return;
    if (this.mayHandOver()) this.cancelDrop = this.services.clock.after(HANDOVER_MS, () => this.drop());
    else this.drop();
  }

  private drop(): void {
    this.current?.stop();
    this.current = null;
  }
}
