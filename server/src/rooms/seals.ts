import { refuse, type Game, type Refused } from '@plouf/shared';
import { phaseOf } from '@plouf/shared/tournament';
import type { Store } from '../store/store.ts';
import { seatOf, type Room } from './room.ts';

/** Every room of a race has the same fleet, so until the race closes each is shown to its own player alone. */
export class Seals {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  async isSealed({ tournament }: Pick<Game, 'tournament'>): Promise<boolean> {
    const header = tournament ? await this.store.tournaments.find({ code: tournament }) : undefined;
    return header?.format === 'race' && phaseOf(header, this.now()) !== 'closed';
  }

  async hidesFrom(room: Room, player: string): Promise<boolean> {
    return seatOf(room, player) === null && this.isSealed(room.game);
  }

  /** The answer to a player's command from somebody who has no seat. */
  async refuseStranger({ game }: Room): Promise<Refused> {
    return refuse((await this.isSealed(game)) ? 'sealed' : 'not-seated');
  }
}
