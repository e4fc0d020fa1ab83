import { decide, rematchOpening, replay, type Argument, type Command, type Seat } from '@plouf/shared';
import type { Store } from '../store/store.ts';
import type { Followers } from './followers.ts';
import { typedName, type Caller } from './caller.ts';
import { drawCode, drawLot, drawSalt } from './chance.ts';
import type { RoomCache, Outcome, RoomDecision } from './room-cache.ts';
import { isLean, looksBack } from './lean-game.ts';
import { prepareGame } from './new-game.ts';
import { seatOf, type Room } from './room.ts';
import type { Seals } from './seals.ts';
import type { Workers } from './workers.ts';

/** The `game:` commands: finds the caller's seat, adds chance and presence, and lets the engine decide. */
export class GameCommands {
  constructor(
    private readonly store: Store,
    private readonly cache: RoomCache,
    private readonly followers: Followers,
    private readonly seals: Seals,
    private readonly workers: Workers,
    private readonly now: () => number,
  ) {}

  place(caller: Caller, code: string, { ships }: Argument<'game:place'>): Promise<Outcome> {
    return this.play(caller, code, (room, seat) =>
      this.decide(room, { type: 'place', seat, ships, salt: drawSalt(), lot: drawLot() }),
    );
  }

  fire(caller: Caller, code: string, { move, cells }: Argument<'game:fire'>): Promise<Outcome> {
    return this.play(caller, code, (room, seat) => this.decide(room, { type: 'fire', seat, move, cells }));
  }

  power(caller: Caller, code: string, { move, power, cell }: Argument<'game:power'>): Promise<Outcome> {
    return this.play(caller, code, (room, seat) =>
      this.decide(room, { type: 'power', seat, move, power, cell }),
    );
  }

  resign(caller: Caller, code: string): Promise<Outcome> {
    return this.play(caller, code, (room, seat) => this.decide(room, { type: 'resign', seat }));
  }

  cancel(caller: Caller, code: string): Promise<Outcome> {
    return this.play(caller, code, (room, seat) => this.decide(room, { type: 'cancel', seat }));
  }

  claim(caller: Caller, code: string): Promise<Outcome> {
    return this.play(caller, code, (room, seat) =>
      this.decide(room, { type: 'claim', seat, claimAt: this.followers.presenceOf(room).claimAt }),
    );
  }

  rematch(caller: Caller, code: string, { name }: Argument<'game:rematch'>): Promise<Outcome> {
    return this.play(caller, code, async (room, seat) => {
      const next = drawCode();
      const offer = await this.decide(room, { type: 'rematch', seat, room: next, name: typedName(name) });
      if (!offer.ok || offer.repeat) return offer;
      if (!offer.events.some((event) => event.type === 'rematch' && event.room)) return offer;
      const opening = rematchOpening(replay(offer.events, room.game), code);
      const prepared = await prepareGame(opening, caller, {
        store: this.store,
        workers: this.workers,
        now: this.now,
      });
      const sitters = room.players.flatMap((player) => (player === null ? [] : { player, request: null }));
      const listed = room.key?.listed ?? false;
      return { ...offer, rematch: { ...prepared, code: next, sitters, listed, queued: false } };
    });
  }

  private decide(room: Room, command: Command): RoomDecision | Promise<RoomDecision> {
    const judge = (): RoomDecision => decide(room.game, room.secrets, command, this.now());
    return isLean(room.game) && looksBack(room.game, command)
      ? this.cache.restoreLog(room).then(judge)
      : judge();
  }

  private play(
    caller: Caller,
    code: string,
    judge: (room: Room, seat: Seat) => RoomDecision | Promise<RoomDecision>,
  ): Promise<Outcome> {
    return this.cache.enter(code, (room) =>
      this.cache.settle(room, caller, () => {
        const seat = seatOf(room, caller.player);
        if (seat === null) return this.seals.refuseStranger(room);
        return judge(room, seat);
      }),
    );
  }
}
