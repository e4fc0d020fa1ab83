import { TOURNAMENT_MODES, type Seat, type Secret } from '@plouf/shared';
import {
  currentMatch,
  isRace,
  MEET_AGAIN_MS,
  nameOf,
  pairUp,
  playerOf,
  seatIn,
  type Entry,
  type Pairing,
  type Waiter,
} from '@plouf/shared/tournament';
import { drawCode } from '../host/chance.ts';
import type { Services } from '../host/services.ts';
import type { RoomHost } from '../rooms/room-host.ts';
import { openingStep } from '../rooms/room-writes.ts';
import { unlessDamaged } from '../store/reads/log.ts';
import type { Step } from '../store/writes/steps.ts';
import { eventSteps, type TournamentCopy } from './copy.ts';
import type { TournamentHost } from './tournament-host.ts';
import { waitingRole } from './views.ts';

type Table = { room: string; entries: readonly Entry[]; fleet?: Secret | null; first?: Seat };

/** Those who become free together are then matched by their scores. */
const GATHERING_MS = 130;

/** An ordinary room for these entrants, which is on no list. */
export function roomStep(
  { code, state }: TournamentCopy,
  { room, entries, fleet = null, first }: Table,
  now: number,
): Step {
  const { format, rules, preset } = state.setup;
  const [host = '', guest] = entries.map((entry) => nameOf(state, entry));
  const bots = [entries[0]?.bot ?? false, entries[1]?.bot ?? false] as const;
  const opening = {
    mode: TOURNAMENT_MODES[format],
    rules,
    preset,
    tournament: code,
    host,
    guest,
    bots,
    first,
  };
  return openingStep(
    { code: room, opening, hidden: fleet, holders: entries.map(({ place }) => ({ place })) },
    now,
  );
}

const gamesOfRemoved = ({ state }: TournamentCopy): { room: string; seat: Seat }[] =>
  state.entries.flatMap((entry) => {
    const match = entry.removed && currentMatch(entry);
    return match ? { room: match.room, seat: seatIn(match, entry) } : [];
  });

/** Pairs those who wait, and resigns for those who were removed. Every server does so, and the revision settles who. */
export class Matches {
  private readonly due = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly tournaments: TournamentHost,
    private readonly rooms: RoomHost,
  ) {
    tournaments.events.on('stirred', ({ code }) => this.reviewSoon(code));
  }

  /** A tournament may await a room's queue, since a room never awaits a tournament's. */
  async resignRemoved(copy: TournamentCopy): Promise<void> {
    for (const { room, seat } of gamesOfRemoved(copy))
      await unlessDamaged(this.rooms.order(room, () => ({ type: 'resign', seat })));
  }

  /** The safety net, for a pairing whose write failed. */
  upkeep(): void {
    for (const code of this.tournaments.followers.codes()) this.reviewSoon(code);
  }

  private reviewSoon(code: string): void {
    if (this.due.has(code)) return;
    this.due.add(code);
    setTimeout(() => {
      this.due.delete(code);
      this.review(code).catch((error: unknown) => this.services.report(error, { room: code }));
    }, GATHERING_MS).unref();
  }

  private async review(code: string): Promise<void> {
    const { tournaments, services } = this;
    const known = tournaments.peek(code);
    if (!known || (gamesOfRemoved(known).length === 0 && this.findPairings(known).length === 0)) return;
    await tournaments.enterLatest(code, async (copy) => {
      const dealt = await tournaments.settle(copy, () => {
        const at = services.now();
        const tables = this.findPairings(copy).map((pairing) => ({ ...pairing, room: drawCode() }));
        const events = tables.map(
          ({ room, entries }) =>
            ({ at, type: 'dealt', room, entrants: entries.map(({ id }) => id) }) as const,
        );
        return {
          ok: true,
          tables,
          write: [...eventSteps(copy, events), ...tables.map((table) => roomStep(copy, table, at))],
        };
      });
      if (dealt.ok) for (const table of dealt.tables) this.charge(copy, table);
      await this.resignRemoved(copy);
    });
  }

  /** Those who wait on any server count. Two who have just met are looked at again when they may meet again. */
  private findPairings({ code, state }: TournamentCopy): Pairing[] {
    const { presence, alarms, now } = this.services;
    const waiters = (isRace(state) ? [] : state.entries).flatMap((entry): Waiter[] => {
      const since = presence.onlineSince(code, waitingRole(entry));
      return since === null ? [] : [{ entrant: entry.id, since }];
    });
    const later = waiters.map(({ since }) => since + MEET_AGAIN_MS).filter((at) => at > now());
    if (later.length > 0) alarms.set(`${code} again`, Math.min(...later), () => this.reviewSoon(code));
    return pairUp(state, waiters, now());
  }

  private charge({ code, state }: TournamentCopy, { entries }: Table): void {
    const payer = this.tournaments.followers
      .of(code)
      .find(({ player }) => entries.some((entry) => playerOf(state, entry) === player));
    if (payer) this.services.charge(payer, state.setup.rules.width * state.setup.rules.height);
  }
}
