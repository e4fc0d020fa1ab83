import { hasCell, indexOf } from '../../game/grid.ts';
import { powerCells } from '../../game/powers.ts';
import { seededRandom } from '../../game/random.ts';
import type { Cell, Move, Power } from '../../game/types.ts';
import { Budget } from '../odds/budget.ts';
import { evidenceOf, untriedCells, type Evidence } from '../odds/evidence.ts';
import type { Odds } from '../odds/odds.ts';
import { canHoldShip } from '../odds/search.ts';
import { aimPower } from '../players/aim.ts';
import { chooseMove } from '../players/choose.ts';
import { equalChoices } from '../players/expert.ts';
import { easyMove, normalMove } from '../players/hunt-and-target.ts';
import type { Marks, Mistake, MoveReview, ShotReview } from './move-review.ts';
import { reasonFor, type Reason } from './reason.ts';
import type { Turn } from './turns.ts';

const PROVING_STEPS = 2_000_000;
/** The lower levels choose by lot, so each is asked this many times. */
const LEVEL_TRIES = 6;
/** A shot that gives up less of a chance than this teaches nothing. */
const NOTICEABLE = 0.02;

type Judgement = Pick<MoveReview, 'power' | 'best' | 'par' | 'wasted' | 'marks' | 'mistake'>;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Weighs any move that could have been made at one turn. */
export class Judge {
  private readonly evidence: Evidence;
  /** By cell, and 0 where already tried. */
  private readonly chances: number[];

  constructor(
    private readonly turn: Turn,
    private readonly known: Pick<Odds, 'odds' | 'exact'>,
  ) {
    const evidence = evidenceOf(turn.position);
    if (!evidence) throw new Error(`No fleet gives the answers before move ${turn.move}`);
    this.evidence = evidence;
    this.chances = known.odds.flat().map((chance, cell) => (evidence.tried[cell] ? 0 : chance));
  }

  chanceAt(cell: Cell): number {
    return this.chances[indexOf(this.evidence.rules, cell)]!;
  }

  isImpossible(cell: Cell): boolean {
    if (this.chanceAt(cell) > 0) return false;
    const index = indexOf(this.evidence.rules, cell);
    return this.known.exact || canHoldShip(this.evidence, index, new Budget(PROVING_STEPS)) === false;
  }

  /** The mean chance of a shot at random, counting no more than `cap` for any. */
  randomChance(cap = 1): number {
    const cells = untriedCells(this.evidence);
    return sum(cells.map((cell) => Math.min(cap, this.chances[cell]!))) / cells.length;
  }

  /** The Admiral's cells, when it may not use a power. */
  admiralCells(admiral: Move): Cell[] {
    const { position, seed, person } = this.turn;
    const plain =
      'cells' in admiral ? admiral : chooseMove({ ...position, powers: [] }, 'expert', seed, person);
    return this.cellsOf(plain);
  }

  reasonFor(cell: Cell, better: Cell): Reason {
    const facts = {
      impossible: this.isImpossible(cell),
      sure: this.known.exact && this.chanceAt(better) === 1,
    };
    return reasonFor(this.evidence, this.turn.position, cell, better, facts);
  }

  review(): MoveReview {
    const { move, event, position, seed, person, own } = this.turn;
    const admiral = own ?? chooseMove(position, 'expert', seed, person);
    const common = { move, seq: event.seq, odds: this.known.odds, exact: this.known.exact, admiral };
    if (event.type === 'scanned') {
      const marks = { player: 0, random: 0, easy: 0, normal: 0, expert: 0 };
      return { ...common, power: 'radar', shots: [], chance: 0, best: 0, par: 0, wasted: 0, marks };
    }
    const shots = event.shots.map((shot) => ({
      ...shot,
      chance: this.chanceAt(shot),
      impossible: this.isImpossible(shot),
    }));
    const chance = this.chanceOf(shots);
    const judgement = event.power
      ? this.judgePower(event.power, shots, admiral)
      : this.judgeShots(shots, admiral);
    return { ...common, shots, chance, ...judgement };
  }

  private cellsOf(move: Move): Cell[] {
    return 'cells' in move ? move.cells : powerCells(this.evidence.rules, move.power, move.cell);
  }

  private chanceOf(cells: readonly Cell[]): number {
    return sum(cells.map((cell) => this.chanceAt(cell)));
  }

  private judgePower(power: Power, shots: readonly ShotReview[], admiral: Move): Judgement {
    const random = seededRandom(this.turn.seed);
    const best = aimPower(this.evidence.rules, power, (cell) => this.chances[cell]!, random).worth;
    const par = 'power' in admiral && admiral.power === power ? this.chanceOf(this.cellsOf(admiral)) : best;
    const player = Math.min(par, this.chanceOf(shots));
    const anywhere = Math.min(par, shots.length * this.randomChance());
    // The lower levels would seldom spend this power here, so it tells the player from neither.
    const marks = { player, random: anywhere, easy: player, normal: player, expert: par };
    return { power, best, par, wasted: shots.every((shot) => shot.impossible) ? 1 : 0, marks };
  }

  private judgeShots(shots: readonly ShotReview[], admiral: Move): Judgement {
    const cells = this.admiralCells(admiral);
    const par = this.chanceOf(cells);
    const likeliest = this.chances.toSorted((a, b) => b - a).slice(0, shots.length);
    const forced = likeliest.filter((each) => each === 0).length;
    const wasted = Math.max(0, shots.filter((shot) => shot.impossible).length - forced);
    const marks = this.marksOf(shots, par);
    const mistake = this.findMistake(shots, cells, marks.expert - marks.player);
    return { best: sum(likeliest), par, wasted, marks, ...(mistake && { mistake }) };
  }

  private marksOf(shots: readonly Cell[], par: number): Marks {
    const position = { ...this.turn.position, powers: [] };
    const random = seededRandom(this.turn.seed);
    const isSingle = shots.length === 1;
    // Any cell that the Admiral could have drawn with another seed earns the whole mark.
    const equals = isSingle ? equalChoices(position, this.evidence, random) : [];
    const expert = Math.min(par, ...equals.map((cell) => this.chances[cell]!));
    const markOf = (cells: readonly Cell[]): number => Math.min(expert, this.chanceOf(cells));
    const meanOf = (play: typeof easyMove): number =>
      sum(
        Array.from({ length: LEVEL_TRIES }, () =>
          markOf(this.cellsOf(play(position, this.evidence, random))),
        ),
      ) / LEVEL_TRIES;
    return {
      player: markOf(shots),
      random: isSingle ? this.randomChance(expert) : Math.min(expert, shots.length * this.randomChance()),
      easy: meanOf(easyMove),
      normal: meanOf(normalMove),
      expert,
    };
  }

  /** The weakest shot of the move, against the likeliest of the Admiral's cells that the move left out. */
  private findMistake(shots: readonly ShotReview[], cells: readonly Cell[], lost: number): Mistake | null {
    const [worst] = shots.filter((shot) => !hasCell(cells, shot)).sort((a, b) => a.chance - b.chance);
    const [better] = cells
      .filter((cell) => !hasCell(shots, cell))
      .sort((a, b) => this.chanceAt(b) - this.chanceAt(a));
    if (!worst || !better) return null;
    const { x, y, chance } = worst;
    const betterChance = this.chanceAt(better);
    const cost = Math.min(lost, betterChance - chance);
    if (cost < NOTICEABLE) return null;
    const { move, event } = this.turn;
    return {
      move,
      seq: event.seq,
      cell: { x, y },
      chance,
      better,
      betterChance,
      cost,
      reason: this.reasonFor(worst, better),
    };
  }
}
