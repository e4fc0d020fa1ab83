import type { GameResult } from './events.ts';
import type { Schedule } from './schedule.ts';
import type { TournamentSetup } from './setup.ts';

/** One room of a tournament. */
export type Match = {
  room: string;
  /** By seat. */
  entrants: number[];
  board: number | null;
  /** In a race, the ships sunk so far. */
  sunk: number;
  /** It has ended, or its room was deleted. */
  isOver: boolean;
  result: GameResult | null;
  /** Whether it ended by the close. */
  counts: boolean;
};

export type Entry = {
  /** From 1, in order of arrival. */
  id: number;
  place: string;
  bot: boolean;
  removed: boolean;
  /** Whether they made a move by the close. */
  moved: boolean;
  /** Oldest first. Only the last can be unfinished. */
  matches: Match[];
};

/** Who is who. It is stored beside the log, and may change where the log may not. Players are their tokens' hashes. */
export type Roster = {
  host: string | null;
  /** `given`: the host chose the name. `removed`: the place has left its group. */
  places: ReadonlyMap<string, { player: string | null; name: string; given?: number; removed?: number }>;
  /** Those who asked to be forgotten, and cannot come back. */
  barred: ReadonlySet<string>;
};

/** The fold of a tournament's log, with its roster. It has no place for a race's fleets. */
export type TournamentState = {
  setup: TournamentSetup;
  schedule: Schedule;
  roster: Roster;
  /** The number of events so far. */
  length: number;
  /** Removed entrants included, so that an entry's index is its id less one. */
  entries: Entry[];
  /** By room, oldest first. */
  matches: Map<string, Match>;
};

export const isRace = ({ setup }: Pick<TournamentState, 'setup'>): boolean => setup.format === 'race';

export const listedEntries = (state: TournamentState): Entry[] =>
  state.entries.filter((entry) => !entry.removed);

export const entryById = (state: TournamentState, id: number): Entry | undefined => state.entries[id - 1];

export const nameOf = ({ roster }: TournamentState, { place }: Entry): string =>
  roster.places.get(place)?.name ?? '';

export const playerOf = ({ roster }: TournamentState, { place }: Entry): string | null =>
  roster.places.get(place)?.player ?? null;

const findEntry = (state: TournamentState, player: string): Entry | undefined =>
  state.entries.find((entry) => playerOf(state, entry) === player);

export const isBarred = (state: TournamentState, player: string): boolean =>
  state.roster.barred.has(player) || findEntry(state, player)?.removed === true;

/** The entry under which this player may still play. */
export const entryOf = (state: TournamentState, player: string): Entry | undefined =>
  isBarred(state, player) ? undefined : findEntry(state, player);

export const isHost = (state: TournamentState, player: string): boolean => state.roster.host === player;

/** The match that this entrant is playing. */
export function currentMatch({ matches }: Entry): Match | undefined {
  const last = matches.at(-1);
  return last?.isOver === false ? last : undefined;
}
