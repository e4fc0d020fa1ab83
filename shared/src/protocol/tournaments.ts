import type { Rules } from '../game/types.ts';
import type { Naming, TournamentFormat } from '../tournament/setup.ts';
import type { TournamentPhase } from '../tournament/state.ts';

export type { BoardSummary } from '../tournament/boards.ts';
export type { TournamentPhase };

export const TOURNAMENT_RECORD_FORMAT = 1;

export type Entrant = {
  id: number;
  name: string;
  online: boolean;
  bot?: true;
  /** One more than the number of better scores. */
  rank: number;
  score: number;
  /** Their games that are over, won or not, and how many of those they gave up. */
  played: number;
  resigned: number;
  /** The duel that they are playing. Always null in a race, whose rooms are sealed. */
  room: string | null;
};

/** What every follower of a tournament is told. */
export type Tournament = {
  code: string;
  format: TournamentFormat;
  title: string;
  rules: Rules;
  preset?: string;
  minutes: number;
  names: Naming;
  typed: boolean;
  phase: TournamentPhase;
  endsAt: number | null;
  now: number;
  /** Best first. The daily board lists none. */
  entrants: Entrant[];
  /** A race's number of boards, and the commitment of each. */
  boards?: number;
  commitments?: string[];
  challenge?: true;
  /** The daily board's date, its midnight, and how many sank it in each number of shots. */
  day?: string;
  nextAt?: number;
  spread?: Record<number, number>;
};

/** What is the caller's own. It comes in acknowledgements only. */
export type Me = {
  host: boolean;
  entrant: number | null;
  waiting: boolean;
  /** Their unfinished game's room or, on the daily board, their one room. */
  room?: string;
  /** In a race, the board that they are on, from 0. Once all are over, it is their number. */
  board?: number;
  /** On the daily board: their run of days with a board sunk, and their shots on this one once it is. */
  streak?: number;
  shots?: number;
  removed?: true;
};

export type TournamentReply = { tournament: Tournament; me: Me };

/** One of the tournaments of `player:games`. */
export type TournamentSummary = Pick<
  Tournament,
  'code' | 'format' | 'title' | 'phase' | 'endsAt' | 'challenge'
> & {
  createdAt: number;
  host: boolean;
  entered: boolean;
};

/** `entrants` and `shots` go by seat. `board` counts from 0. */
export type TournamentGame = { room: string; entrants: number[]; shots: number[]; board?: number };

/** The answer of `/api/tournaments/CODE`. */
export type TournamentRecord = {
  format: typeof TOURNAMENT_RECORD_FORMAT;
  tournament: Tournament;
  games: TournamentGame[];
};
