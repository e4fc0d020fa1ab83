import type { GameResult } from './events.ts';
import type { TournamentSetup } from './setup.ts';

export const UNSTARTED_CLOSES_AFTER_MS = 7 * 24 * 3_600_000;

export type TournamentPhase = 'open' | 'running' | 'closed';

/** One room of a tournament. */
export type Match = {
  room: string;
  /** By seat. */
  entrants: number[];
  board: number | null;
  /** Null while it is being played. */
  result: GameResult | null;
  /** Whether it ended by the close. */
  counts: boolean;
};

export type Entry = {
  /** From 1, in order of arrival. */
  id: number;
  player: string;
  name: string;
  bot: boolean;
  removed: boolean;
  /** Oldest first. Only the last can be unfinished. */
  matches: Match[];
};

/** The fold of a tournament's log. It has no place for a race's fleets. */
export type TournamentState = {
  setup: TournamentSetup;
  createdAt: number;
  /** The number of events so far. */
  length: number;
  started: boolean;
  endsAt: number | null;
  /** Removed entrants included, so that an entry's place is its id less one. */
  entries: Entry[];
  /** The players who were removed or forgotten, and cannot come back. */
  barred: string[];
  matches: Match[];
};

export const closesAt = ({ endsAt, createdAt }: Pick<TournamentState, 'endsAt' | 'createdAt'>): number =>
  endsAt ?? createdAt + UNSTARTED_CLOSES_AFTER_MS;

/** No timer closes a tournament: its phase follows from the time. */
export function phaseOf(state: Pick<TournamentState, 'endsAt' | 'createdAt'>, now: number): TournamentPhase {
  if (now >= closesAt(state)) return 'closed';
  return state.endsAt === null ? 'open' : 'running';
}

export const isRace = ({ setup }: Pick<TournamentState, 'setup'>): boolean => setup.format === 'race';

export const listedEntries = (state: TournamentState): Entry[] =>
  state.entries.filter((entry) => !entry.removed);

export const entryById = (state: TournamentState, id: number): Entry | undefined => state.entries[id - 1];

/** The entry under which this player may still play. */
export function entryOf(state: TournamentState, player: string): Entry | undefined {
  return state.barred.includes(player) ? undefined : state.entries.find((entry) => entry.player === player);
}

export const isHost = (state: TournamentState, player: string): boolean => state.setup.host === player;

/** The match that this entrant is playing. */
export function currentMatch({ matches }: Entry): Match | undefined {
  const last = matches.at(-1);
  return last?.result === null ? last : undefined;
}
