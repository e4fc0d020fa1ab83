import { refuse, type Argument, type GamesPage, type Result } from '@plouf/shared';
import type { Store } from '../store/store.ts';
import { typedName, type Caller } from './caller.ts';

/** The commands about a player's own games. */
export class History {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  async list(
    { player }: Caller,
    { before, active = false }: Argument<'player:games'>,
  ): Promise<Result<GamesPage>> {
    if (typeof before === 'string' && !/^\d{1,15}$/.test(before)) {
      return refuse('bad-request', 'Wrong value for before: expected the `next` of the previous page.');
    }
    const beforeId = typeof before === 'string' ? Number(before) : null;
    return { ok: true, ...(await this.store.listGames({ player, beforeId, active })) };
  }

  /** Puts a new name on the player's open invitations. A game that has an opponent keeps its names. */
  async rename({ player }: Caller, request: Argument<'player:rename'>): Promise<Result> {
    const name = typedName(request.name);
    if (name === undefined) return { ok: true };
    const { games } = await this.store.listGames({ player, beforeId: null, active: true });
    for (const { room, seat, phase, players } of games) {
      if (phase === 'waiting' && players[seat] !== name)
        await this.store.run('renameSeat', { code: room, seat, name, now: this.now() });
    }
    await this.store.amendments.catchUp();
    return { ok: true };
  }
}
