import { canChallenge, generateName, pickLanguage, seededRandom, WORDS, type GameState } from '@plouf/shared';
import { DAILY_GRACE_MS, isOver } from '@plouf/shared/tournament';
import type { Services } from '../host/services.ts';
import { findDay, type DayRow } from '../store/reads/days.ts';
import { findGroup } from '../store/reads/groups.ts';
import {
  findPlace,
  findTournament,
  scheduleOf,
  selectEntered,
  selectTournaments,
  selectUnclosed,
} from '../store/reads/tournaments.ts';
import { revise } from '../store/writes/steps.ts';

export type TournamentHeader = NonNullable<Awaited<ReturnType<typeof findTournament>>>;

/** What a room belongs to. */
export type Contest = { tournament?: TournamentHeader; day?: DayRow };

/** How somebody without a seat sees a room. `masked`: with stand-ins for its names. */
export type Sight = 'open' | 'masked' | 'sealed';

const CLOSED_AT_ONCE = 100;

/** What outsiders are shown in place of a name. It is always the same for a place, and tells nothing of it. */
export const standInName = (place: string, language = 'en'): string =>
  generateName(WORDS[pickLanguage([language])], seededRandom(place));

/** Whether others may still be hunting this very fleet. */
export const sharesFleet = ({ tournament, day }: Contest): boolean =>
  tournament ? tournament.closed_at === null && tournament.fleets !== null : day?.closed === 0;

/**
 * Reads tournaments and days, and stores the close of one whose time is up before anything is given out of it. That is
 * done outside their queues, since a room may be who finds it.
 */
export class Contests {
  constructor(private readonly services: Services) {}

  async readTournament(code: string): Promise<TournamentHeader | undefined> {
    const { store, uptime, now } = this.services;
    for (;;) {
      await uptime.account();
      const at = now();
      const row = await store.read(findTournament, code);
      if (row?.closed_at !== null || !isOver(scheduleOf(row), at)) return row;
      const closed = { at: row.closes_at, type: 'closed' } as const;
      await store.write([
        revise('tournaments', row, { closed_at: closed.at }),
        { type: 'log', code, events: [closed] },
      ]);
    }
  }

  async readDay(by: { code: string } | { day: string }): Promise<DayRow | undefined> {
    const { store, now } = this.services;
    const row = await store.read(findDay, by);
    if (row?.closed !== 0 || now() < row.next_at + DAILY_GRACE_MS) return row;
    await store.write([revise('days', { code: row.code }, { closed: 1 })]);
    return store.read(findDay, by);
  }

  async read(code: string): Promise<Contest> {
    const tournament = await this.readTournament(code);
    return tournament ? { tournament } : { day: await this.readDay({ code }) };
  }

  /** Closes those that nobody is looking at. */
  async closeDue(): Promise<void> {
    const { store, now } = this.services;
    const due = await store.read((db) =>
      selectUnclosed(db).where('closes_at', '<=', now()).limit(CLOSED_AT_ONCE).execute(),
    );
    for (const { code } of due) await this.readTournament(code);
  }

  /** How this player, who has no seat in it, may see a room. Null stands for anybody. */
  async sightOf({ code, game }: { code: string; game: GameState }, player: string | null): Promise<Sight> {
    if (game.tournament === null)
      return canChallenge(game) && (await this.isChallenged(code)) ? 'sealed' : 'open';
    const { tournament, day } = await this.read(game.tournament);
    // A room whose contest is being deleted stays shut.
    if (!tournament) return day?.closed ? 'open' : 'sealed';
    if (tournament.format === 'race' && tournament.closed_at === null)
      return tournament.fleets === null && (await this.takesPart(tournament, player)) ? 'open' : 'sealed';
    return tournament.group_code === null || (await this.belongsTo(tournament.group_code, player))
      ? 'open'
      : 'masked';
  }

  private async isChallenged(room: string): Promise<boolean> {
    const challenges = await this.services.store.read((db) =>
      selectTournaments(db).where('source', '=', room).execute(),
    );
    for (const { code, closed_at } of challenges)
      if (closed_at === null && (await this.readTournament(code))?.closed_at === null) return true;
    return false;
  }

  private async takesPart({ code, host }: TournamentHeader, player: string | null): Promise<boolean> {
    if (player === null || player === host) return player !== null;
    const entries = await this.services.store.read((db) =>
      selectEntered(db, player).where('code', '=', code).where('entrants.removed', '=', 0).execute(),
    );
    return entries.length > 0;
  }

  private async belongsTo(group: string, player: string | null): Promise<boolean> {
    const { store } = this.services;
    if (player === null) return false;
    return (
      (await store.read(findPlace, group, player)) !== undefined ||
      (await store.read(findGroup, group))?.host === player
    );
  }
}
