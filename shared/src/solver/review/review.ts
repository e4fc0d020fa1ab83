import { moveSeed } from '../../game/commitment.ts';
import { isMove, type GameEvent, type MoveEvent } from '../../game/events.ts';
import { evolve, replay } from '../../game/evolve.ts';
import { EMPTY_GAME } from '../../game/game.ts';
import { indexOf } from '../../game/grid.ts';
import { powerCells } from '../../game/powers.ts';
import { seededRandom } from '../../game/random.ts';
import { other, type Move, type Power, type Seat, type Shot } from '../../game/types.ts';
import { Budget } from '../odds/budget.ts';
import { evidenceOf } from '../odds/evidence.ts';
import { countOdds, oddsOf, type Odds } from '../odds/odds.ts';
import { canHoldShip } from '../odds/search.ts';
import { aimPower } from '../players/aim.ts';
import { chooseMove } from '../players/choose.ts';
import { positionOf, soloScore, type Position } from '../players/position.ts';

/** Positions that take more than this to count wait until the others are done. */
const QUICK_STEPS = 2_000_000;
const PROVING_STEPS = 2_000_000;

/** `impossible`: no fleet had a ship there. It is only ever said with proof, even when the odds are an estimate. */
export type ShotReview = Shot & { chance: number; impossible: boolean };

/** One move, judged on what its player knew. For a move of several shots, each chance is a number of expected hits. */
export type MoveReview = {
  /** How many moves, of both players, came before it. */
  move: number;
  seq: number;
  power?: Power;
  /** `odds[y][x]` just before the move. */
  odds: number[][];
  exact: boolean;
  /** None for the radar. */
  shots: ShotReview[];
  /** The chance that the move took. */
  chance: number;
  /** The highest chance that a move of the same sort could have taken. */
  best: number;
  /**
   * The chance of the Admiral's move of the same sort. It may be below `best`: the likeliest shot is not always the
   * best.
   */
  par: number;
  /** Shots that could not have hit although others could. A power counts one, and only if none of its cells could. */
  wasted: number;
  admiral: Move;
};

type Turn = { move: number; event: MoveEvent; position: Position; seed: string };

/** The Admiral draws on the seat's own salt, so that in its own games it agrees with itself. */
function turnsOf(events: readonly GameEvent[], seat: Seat): Turn[] {
  const fleets = events.find((event) => event.type === 'ended')?.fleets;
  const salt = (fleets?.[seat] ?? fleets?.[other(seat)])?.salt ?? '';
  const turns: Turn[] = [];
  let game = EMPTY_GAME;
  for (const event of events) {
    const { move } = game;
    if (isMove(event) && event.seat === seat) {
      turns.push({ move, event, position: positionOf(game, seat), seed: moveSeed(salt, move) });
    }
    game = evolve(game, event);
  }
  return turns;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function judge({ move, event, position, seed }: Turn, known: Odds | null): MoveReview {
  const evidence = evidenceOf(position);
  if (!known || !evidence) throw new Error(`No fleet gives the answers before move ${move}`);
  const { rules, volley } = position;
  const { odds, exact } = known;
  const chances = odds.flat().map((chance, cell) => (evidence.tried[cell] ? 0 : chance));
  function chanceOf(each: Move): number {
    const cells = 'cells' in each ? each.cells : powerCells(rules, each.power, each.cell);
    return sum(cells.map((cell) => chances[indexOf(rules, cell)]!));
  }
  const admiral = chooseMove(position, 'expert', seed);
  const common = { move, seq: event.seq, odds, exact, admiral };
  if (event.type === 'scanned')
    return { ...common, power: 'radar', shots: [], chance: 0, best: 0, par: 0, wasted: 0 };

  const shots = event.shots.map((shot): ShotReview => {
    const cell = indexOf(rules, shot);
    const chance = chances[cell]!;
    const impossible =
      chance === 0 && (exact || canHoldShip(evidence, cell, new Budget(PROVING_STEPS)) === false);
    return { ...shot, chance, impossible };
  });
  const chance = sum(shots.map((shot) => shot.chance));
  const hopeless = shots.filter((shot) => shot.impossible).length;
  const { power } = event;
  if (power) {
    const best = aimPower(rules, power, (cell) => chances[cell]!, seededRandom(seed)).worth;
    const par = 'power' in admiral && admiral.power === power ? chanceOf(admiral) : best;
    return { ...common, power, shots, chance, best, par, wasted: hopeless === shots.length ? 1 : 0 };
  }
  const plain = 'cells' in admiral ? admiral : chooseMove({ ...position, powers: [] }, 'expert', seed);
  const likeliest = chances.toSorted((a, b) => b - a).slice(0, volley);
  const forced = likeliest.filter((each) => each === 0).length;
  return {
    ...common,
    shots,
    chance,
    best: sum(likeliest),
    par: chanceOf(plain),
    wasted: Math.max(0, hopeless - forced),
  };
}

/** The numbers of a seat's moves, in order: what `reviewGame` will go through. */
export const movesOf = (events: readonly GameEvent[], seat: Seat): number[] =>
  events.filter(isMove).flatMap((event, move) => (event.seat === seat ? [move] : []));

/** Reviews the move with this number, whoever made it. Null if the game has no such move. */
export function reviewMove(events: readonly GameEvent[], move: number): MoveReview | null {
  const event = events.filter(isMove)[move];
  const turn = event && turnsOf(events, event.seat).find((each) => each.move === move);
  return turn ? judge(turn, oddsOf(turn.position)) : null;
}

/** Reviews each of a seat's moves once: the quick ones first, then the slow ones from the latest back. */
export function* reviewGame(events: readonly GameEvent[], seat: Seat): Generator<MoveReview, void> {
  const slow: Turn[] = [];
  for (const turn of turnsOf(events, seat)) {
    const odds = countOdds(turn.position, QUICK_STEPS);
    if (odds) yield judge(turn, odds);
    else slow.unshift(turn);
  }
  for (const turn of slow) yield judge(turn, oddsOf(turn.position));
}

/**
 * The Admiral's score on the fleet that `seat` fired at, with the same powers and salvos of the same sizes. Null
 * if that fleet is not revealed.
 */
export function admiralShots(events: readonly GameEvent[], seat: Seat): number | null {
  const { rules, ending } = replay(events);
  const target = ending?.fleets[other(seat)];
  if (!ending || !target) return null;
  const turns = turnsOf(events, seat);
  const seedOf = (turn: number): string => turns[turn]?.seed ?? moveSeed(target.salt, events.length + turn);
  const volleyOf = (turn: number): number =>
    (turns[turn] ?? turns.at(-1))?.position.volley ?? (rules.turn === 'salvo' ? rules.fleet.length : 1);
  return soloScore(rules, target.ships, (position, turn) => {
    const volley = Math.min(volleyOf(turn), rules.width * rules.height - position.shots.length);
    return chooseMove({ ...position, volley }, 'expert', seedOf(turn));
  });
}
