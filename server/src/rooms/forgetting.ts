import { randomInt } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { generateName, WORDS, type Ack } from '@plouf/shared';
import { UnreadableRoom } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import type { Caller } from './caller.ts';
import type { Followers } from './followers.ts';
import type { GameCommands } from './game-commands.ts';

/** `player:forget`. Each step can be done again, so one that a crash cuts short is finished by its repeat. */
export class Forgetting {
  constructor(
    private readonly store: Store,
    private readonly games: GameCommands,
    private readonly followers: Followers,
    private readonly now: () => number,
  ) {}

  async forget(caller: Caller): Promise<Ack<'player:forget'>> {
    const { player } = caller;
    const name = generateName(WORDS[caller.language], randomInt);
    const repeat = async (job: 'forgetTournament' | 'forgetRooms'): Promise<void> => {
      while (await this.store.run(job, { player, name, now: this.now() })) await nextTurn();
    };
    // Tournaments come first, so that none deals another game meanwhile.
    await repeat('forgetTournament');
    await this.resignAll(caller);
    this.followers.leave(caller);
    await repeat('forgetRooms');
    await this.store.amendments.catchUp();
    return { ok: true };
  }

  /** Resigning a duel that has not started cancels it. */
  private async resignAll(caller: Caller): Promise<void> {
    let beforeId: number | null = null;
    do {
      const { games, next } = await this.store.listGames({ player: caller.player, beforeId, active: true });
      for (const { room } of games) {
        await this.games.resign(caller, room).catch((error: unknown) => {
          if (!(error instanceof UnreadableRoom)) throw error;
        });
      }
      beforeId = next === null ? null : Number(next);
    } while (beforeId !== null);
  }
}
