import {
  QUICK_MATCH_SECONDS,
  refuse,
  resolveRules,
  rulesKey,
  type Argument,
  type Opening,
} from '@plouf/shared';
import { UnreadableRoom } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import type { Caller } from './caller.ts';
import type { RoomCache } from './room-cache.ts';
import { applicantOf, type Applicant, type Lobby, type Seating } from './lobby.ts';
import { seatOf } from './room.ts';
import type { Searches } from './searches.ts';
import { Serial } from './serial.ts';

const MAX_ATTEMPTS = 50;

/** Pairs strangers. The store holds at most one waiting room a set of rules, and a finder either joins it or opens it. */
export class Matchmaker {
  /** Taking finders one at a time means that a host follows its room before the next finder looks for it. */
  private readonly queues = new Map<string, Serial>();

  constructor(
    private readonly store: Store,
    private readonly cache: RoomCache,
    private readonly lobby: Lobby,
    private readonly searches: Searches,
  ) {}

  async find(caller: Caller, request: Argument<'room:find'>): Promise<Seating> {
    const resolved = resolveRules({
      mode: 'duel',
      preset: request.preset,
      rules: { turnSeconds: QUICK_MATCH_SECONDS },
    });
    if (!resolved.ok) return resolved;
    const opening = { mode: 'duel', rules: resolved.rules, preset: resolved.preset, quick: true } as const;
    const key = rulesKey(opening.rules);
    const queue = this.queues.get(key) ?? new Serial();
    this.queues.set(key, queue);
    return queue.run(async () => {
      // A finder who has gone while waiting their turn would leave a stranger facing nobody.
      for (let attempt = 0; attempt < MAX_ATTEMPTS && caller.connected; attempt++) {
        const seating = await this.tryToSeat(applicantOf(caller, request, 'find:'), opening, key);
        if (seating?.ok) return seating;
      }
      return refuse('unavailable');
    });
  }

  private async tryToSeat(
    finder: Applicant,
    opening: Omit<Opening, 'host'>,
    key: string,
  ): Promise<Seating | null> {
    const given = await this.store.findRequest(finder.sitter);
    if (given !== null) return this.lobby.join(finder, given);
    const waiting = await this.store.findQueued(key);
    if (waiting !== null)
      return (await this.isWorthJoining(waiting, finder)) ? this.lobby.join(finder, waiting) : null;
    const opened = await this.lobby.open(finder, opening, { listed: true, queued: true });
    return opened === null ? null : this.lobby.join(finder, opened);
  }

  /** A waiting room whose host has gone is cancelled, which frees the queue. */
  private async isWorthJoining(code: string, { caller }: Applicant): Promise<boolean> {
    try {
      const worth = await this.cache.enter(
        code,
        async (room) => seatOf(room, caller.player) !== null || this.searches.checkHost(room),
      );
      return worth === true;
    } catch (error) {
      if (!(error instanceof UnreadableRoom)) throw error;
      await this.store.unqueue(code);
      return false;
    }
  }
}
