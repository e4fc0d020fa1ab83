import { isRace, pairUp, phaseOf } from '@plouf/shared/tournament';
import type { Report } from '../report.ts';
import type { Push } from '../rooms/followers.ts';
import type { RoomCache } from '../rooms/room-cache.ts';
import type { TournamentFollowers } from './followers.ts';
import { dealDuels, gamesOfRemoved, resignRemoved } from './matches.ts';
import type { TournamentCache, TournamentCopy } from './tournament-cache.ts';
import { publicView } from './views.ts';

export const ROUND_MS = 130;
/** At most twice a second, with a margin for a push that is late on its way. */
const PUSH_GAP_MS = 515;

/** What the rounds remember of one followed tournament. */
type Watch = {
  /** What the followers last heard, in short, and when. */
  told: string;
  toldAt: number;
  /** Whether a pairing was possible at the last round. */
  couldPair: boolean;
  isBusy: boolean;
};

export type RoundServices = {
  cache: TournamentCache;
  followers: TournamentFollowers;
  rooms: RoomCache;
  push: Push;
  report: Report;
  now: () => number;
};

/**
 * Looks after the tournaments that are followed here: reads what other writers have stored, pairs those who wait, and
 * pushes what has changed. Every server does so, and the log's key settles who pairs. A missed round only delays.
 */
export class TournamentRounds {
  private watches = new Map<string, Watch>();

  constructor(private readonly services: RoundServices) {}

  async run(): Promise<void> {
    const { cache, followers } = this.services;
    cache.dropIdle((code) => followers.isFollowed(code));
    const codes = followers.codes();
    const fresh = (): Watch => ({ told: '', toldAt: -Infinity, couldPair: false, isBusy: false });
    this.watches = new Map(codes.map((code) => [code, this.watches.get(code) ?? fresh()]));
    const behind = await cache.findBehind(codes);
    for (const [code, watch] of this.watches) {
      const copy = cache.peek(code);
      if (!copy) continue;
      const isPairingDue = this.isPairingDue(copy, watch);
      if (isPairingDue || behind.has(code) || gamesOfRemoved(copy).length > 0)
        this.tend(code, watch, isPairingDue);
      this.tell(copy, watch);
    }
  }

  /** A pairing waits for one more round, so that those who become free together are matched by their scores. */
  private isPairingDue(copy: TournamentCopy, watch: Watch): boolean {
    const { followers, now } = this.services;
    const { couldPair } = watch;
    watch.couldPair = !isRace(copy.state) && pairUp(copy.state, followers.waitersOf(copy), now()).length > 0;
    return couldPair && watch.couldPair;
  }

  /** In the background, so that one tournament's queue holds up no other's pushes. */
  private tend(code: string, watch: Watch, pairs: boolean): void {
    const { cache, followers, rooms, report, now } = this.services;
    if (watch.isBusy) return;
    watch.isBusy = true;
    cache
      .enter(code, null, async (copy) => {
        if (pairs) await cache.settle(copy, () => dealDuels(copy, followers.waitersOf(copy), now()));
        await resignRemoved(copy, rooms, now);
      })
      .catch((error: unknown) => report(error, {}))
      .finally(() => (watch.isBusy = false));
  }

  private tell(copy: TournamentCopy, watch: Watch): void {
    const { followers, push, now } = this.services;
    if (performance.now() - watch.toldAt < PUSH_GAP_MS) return;
    const { code, state, spread } = copy;
    const online = state.entries.map((entry) => Number(followers.isOnline(code, entry)));
    const news = JSON.stringify([state.length, phaseOf(state, now()), spread, online]);
    if (news === watch.told) return;
    watch.told = news;
    watch.toldAt = performance.now();
    const tournament = publicView(copy, (entry) => online[entry.id - 1] === 1, now());
    push(followers.callersOf(code), 'tournament:state', { tournament });
  }
}
