import { refuse, type Ack, type Argument, type Result, type TournamentReply } from '@plouf/shared';
import {
  decide,
  entryOf,
  isNameTaken,
  isRace,
  mayWait,
  type TournamentCommand,
} from '@plouf/shared/tournament';
import type { Caller } from '../rooms/caller.ts';
import { drawCode } from '../rooms/chance.ts';
import { applicantOf } from '../rooms/lobby.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Store } from '../store/store.ts';
import { streakOf } from './days.ts';
import type { TournamentFollowers } from './followers.ts';
import { resignRemoved, roomFor } from './matches.ts';
import { newcomerOf } from './newcomer.ts';
import type { Dealing, TournamentCache, TournamentCopy } from './tournament-cache.ts';
import { ownView, publicView } from './views.ts';

type Answer = Promise<Result<TournamentReply>>;

/** The `tournament:` commands that name a tournament: adds chance and presence, and lets the engine decide. */
export class TournamentCommands {
  constructor(
    private readonly store: Store,
    private readonly cache: TournamentCache,
    private readonly followers: TournamentFollowers,
    private readonly rooms: Rooms,
    private readonly now: () => number,
  ) {}

  watch(caller: Caller, code: string): Answer {
    return this.cache.enter(code, caller.player, (copy) => {
      this.followers.follow(caller, copy);
      return this.reply(caller, copy);
    });
  }

  join(caller: Caller, code: string, { name }: Argument<'tournament:join'>): Answer {
    return this.cache.enter(code, caller.player, async (copy) => {
      const outcome = await this.cache.settle(copy, () => {
        const newcomer = newcomerOf(caller, name, copy.state.setup, (drawn) =>
          isNameTaken(copy.state, drawn),
        );
        return decide(copy.state, { type: 'join', ...newcomer }, this.now());
      });
      if (!outcome.ok) return outcome;
      this.followers.follow(caller, copy);
      return this.reply(caller, copy);
    });
  }

  start(caller: Caller, code: string): Answer {
    return this.govern(caller, code, { type: 'start', player: caller.player });
  }

  end(caller: Caller, code: string): Answer {
    return this.govern(caller, code, { type: 'end', player: caller.player });
  }

  remove(caller: Caller, code: string, { entrant }: Argument<'tournament:remove'>): Answer {
    return this.govern(caller, code, { type: 'remove', player: caller.player, entrant });
  }

  async next(caller: Caller, code: string): Promise<Ack<'tournament:next'>> {
    let board: string | undefined;
    const answer = await this.cache.enter(code, caller.player, async (copy) => {
      const outcome = await this.cache.settle(copy, () => this.dealNext(caller, copy));
      if (!outcome.ok) return outcome;
      this.followers.follow(caller, copy);
      const entry = entryOf(copy.state, caller.player);
      if (!entry) return refuse('removed');
      if (mayWait(copy.state, entry, this.now())) this.followers.wait(caller, entry);
      if (isRace(copy.state)) board = entry.matches.at(-1)?.room;
      return this.reply(caller, copy);
    });
    if (!answer.ok || board === undefined) return answer;
    const seating = await this.rooms.lobby.join(applicantOf(caller, {}), board);
    return seating.ok ? { ...answer, snapshot: seating.snapshot } : seating;
  }

  private async dealNext({ player }: Caller, copy: TournamentCopy): Promise<Dealing> {
    const [room, now] = [drawCode(), this.now()];
    const decision = decide(copy.state, { type: 'next', player, room }, now);
    const entry = entryOf(copy.state, player);
    if (!decision.ok || decision.events.length === 0 || !entry) return decision;
    const fleet = (await this.store.tournaments.readFleets(copy.tournamentId))[entry.matches.length];
    return { ...decision, rooms: [roomFor(copy, { room, entries: [entry], fleet }, now)] };
  }

  private async govern(caller: Caller, code: string, command: TournamentCommand): Answer {
    const outcome = await this.cache.enter(code, caller.player, async (copy) => {
      const settled = await this.cache.settle(copy, () => decide(copy.state, command, this.now()));
      if (settled.ok) await resignRemoved(copy, this.rooms.cache, this.now);
      return settled;
    });
    // Entering again reads the result of any such resignation.
    return outcome.ok ? this.cache.enter(code, caller.player, (copy) => this.reply(caller, copy)) : outcome;
  }

  private async reply({ player }: Caller, copy: TournamentCopy): Answer {
    const { code, state } = copy;
    const days = state.setup.daily && (await this.store.tournaments.readSunkDays(player));
    const now = this.now();
    const me = ownView(
      copy,
      player,
      (entry) => mayWait(state, entry, now) && this.followers.isWaiting(code, entry),
    );
    return {
      ok: true,
      tournament: publicView(copy, (entry) => this.followers.isOnline(code, entry), now),
      me: days ? { ...me, streak: streakOf(days, now) } : me,
    };
  }
}
