import type { EventOf, GameEvent, Previous } from './events.ts';
import { DEFAULT_PRESET, PRESETS } from './presets.ts';
import { countSunk } from './shots.ts';
import {
  other,
  type Level,
  type Mode,
  type Power,
  type Rules,
  type Scan,
  type Seat,
  type Shot,
} from './types.ts';

/** `waiting` is a duel with a free seat; its host may already place. */
export type Phase = 'waiting' | 'placing' | 'battle' | 'ended';
export type Player = { name: string; level?: Level };
/** What one seat has done to the other's fleet. */
export type Attack = { shots: Shot[]; scans: Scan[]; spent: Power[]; score: number };

/** Everything public about a game: the fold of its log. It has no place for a hidden fleet. */
export type Game = {
  /** The log so far. Its length is the next `seq`. */
  events: GameEvent[];
  phase: Phase;
  mode: Mode;
  rules: Rules;
  preset: string | null;
  previous: Previous | null;
  players: [Player | null, Player | null];
  commitments: [string | null, string | null];
  /** Who fired first, or who will in a rematch. */
  first: Seat | null;
  turn: Seat | null;
  /** The number of moves so far, which the next move must quote. */
  move: number;
  attacks: [Attack, Attack];
  /** When the fleet or move that the game waits for became owed. */
  owedSince: number;
  ending: EventOf<'ended'> | null;
  offers: [boolean, boolean];
  /** The room of the agreed rematch. */
  rematch: string | null;
};

const NO_ATTACK: Attack = { shots: [], scans: [], spent: [], score: 0 };

export const EMPTY_GAME: Game = {
  events: [],
  phase: 'waiting',
  mode: 'duel',
  rules: PRESETS[DEFAULT_PRESET],
  preset: null,
  previous: null,
  players: [null, null],
  commitments: [null, null],
  first: null,
  turn: null,
  move: 0,
  attacks: [NO_ATTACK, NO_ATTACK],
  owedSince: 0,
  ending: null,
  offers: [false, false],
  rematch: null,
};

export const COMPUTER_SEAT = 1;

export const isComputer = (game: Game, seat: Seat): boolean => game.mode !== 'duel' && seat === COMPUTER_SEAT;

export const isComputerTurn = (game: Game): boolean => game.turn !== null && isComputer(game, game.turn);

export const shipsAfloat = (game: Game, seat: Seat): number =>
  game.rules.fleet.length - countSunk(game.attacks[other(seat)].shots);

export const powersLeft = (game: Game, seat: Seat): Power[] =>
  game.rules.powers.filter((power) => !game.attacks[seat].spent.includes(power));

/** How many cells this seat's next `game:fire` must name. */
export function shotsPerTurn(game: Game, seat: Seat): number {
  if (game.rules.turn !== 'salvo') return 1;
  const cellsLeft = game.rules.width * game.rules.height - game.attacks[seat].shots.length;
  return Math.min(shipsAfloat(game, seat), cellsLeft);
}

/** Whether the game is waiting for this seat's fleet or move. */
export function owes(game: Game, seat: Seat): boolean {
  return game.phase === 'placing' ? game.commitments[seat] === null : game.turn === seat;
}

/** Each seat's wins over a series of rematches, this game included. */
export function seriesWins(game: Game): [number, number] {
  const [first, second] = game.previous?.wins ?? [0, 0];
  const winner = game.ending?.winner;
  return [first + (winner === 0 ? 1 : 0), second + (winner === 1 ? 1 : 0)];
}
