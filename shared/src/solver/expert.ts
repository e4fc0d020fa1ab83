import { cellAt } from '../game/grid.ts';
import { pick, type Random } from '../game/random.ts';
import type { Move, Shot } from '../game/types.ts';
import { aimPower, bestOf } from './aim.ts';
import { Budget } from './budget.ts';
import { endgameCells } from './endgame.ts';
import { evidenceOf, untriedCells, type Evidence } from './evidence.ts';
import { canHoldShip } from './layouts.ts';
import { openingCells } from './openings.ts';
import type { Position } from './position.ts';
import { surveyOf, type Survey } from './survey.ts';

const SURVEY_STEPS = 4_000_000;
const CHECKING_STEPS = 2_000_000;
/** Shots this close to the best count as equal, which varies the play at no cost that can be measured. */
const NEAR_ENOUGH = 0.005;

/** Chooses a move's cells one by one. An estimate can favour a cell that no layout covers, so each is checked. */
class Gunner {
  private readonly budget = new Budget(CHECKING_STEPS);
  private open: number[];

  constructor(
    private readonly survey: Survey,
    private readonly random: Random,
  ) {
    this.open = untriedCells(survey.evidence);
  }

  /** The best cell by `scores`, or by the survey's own where those give nothing. */
  take(scores: readonly number[]): number {
    const { evidence, tally, scores: own } = this.survey;
    const ruledOut = new Set<number>();
    for (;;) {
      const left = this.open.filter((cell) => !ruledOut.has(cell));
      const guide = [scores, own].find((each) => left.some((cell) => each[cell]! > 0));
      const cell = pick(
        guide ? bestOf(left, (each) => guide[each]!, NEAR_ENOUGH) : left.length > 0 ? left : this.open,
        this.random,
      );
      const vouched = tally.exact ? own[cell]! > 0 : canHoldShip(evidence, cell, this.budget) !== false;
      if (vouched || left.length === 0 || (tally.exact && !guide)) {
        this.open = this.open.filter((each) => each !== cell);
        return cell;
      }
      ruledOut.add(cell);
    }
  }
}

/** No answer comes until the whole salvo is chosen, so each cell is chosen as if the unlikely ones before it missed. */
function salvoCells(position: Position, survey: Survey, random: Random): number[] {
  const gunner = new Gunner(survey, random);
  const shots: Shot[] = [...position.shots];
  const cells = [gunner.take(survey.scores)];
  for (let supposed = survey; cells.length < position.volley;) {
    const last = cells.at(-1)!;
    if (supposed.chances[last]! < 0.5) {
      shots.push({ ...cellAt(position.rules, last), result: 'miss' });
      const evidence = evidenceOf({ ...position, shots });
      supposed = (evidence && surveyOf(evidence, SURVEY_STEPS / position.volley, random)) ?? supposed;
    }
    cells.push(gunner.take(supposed.scores));
  }
  return cells;
}

function singleCell(position: Position, survey: Survey, random: Random): number {
  const { evidence, tally, chances, scores } = survey;
  const sure = tally.exact ? [...chances.keys()].filter((cell) => chances[cell] === 1) : [];
  if (sure.length > 0) return pick(sure, random);
  const best = openingCells(position, evidence) ?? endgameCells(survey);
  return best.length > 0 ? pick(best, random) : new Gunner(survey, random).take(scores);
}

function powerMove({ rules, powers, volley }: Position, survey: Survey, random: Random): Move | null {
  if (powers.length === 0) return null;
  const { chances, hunting, evidence } = survey;
  const plain = chances
    .toSorted((a, b) => b - a)
    .slice(0, volley)
    .reduce((a, b) => a + b);
  const afloat = evidence.left.reduce((a, b) => a + b);
  const aims = powers
    .filter((power) => power !== 'radar' || (hunting && afloat <= 3))
    .map((power) => aimPower(rules, power, (cell) => chances[cell]!, random))
    .filter(({ power, worth }) => worth > plain * (power === 'radar' ? 4 : 2));
  if (aims.length === 0) return null;
  const { power, cell } = pick(
    bestOf(aims, (aim) => aim.worth),
    random,
  );
  return { power, cell };
}

/** The Admiral's move, or null if it finds that no layout agrees with the answers. */
export function expertMove(position: Position, evidence: Evidence, random: Random): Move | null {
  const survey = surveyOf(evidence, SURVEY_STEPS, random);
  if (!survey) return null;
  const power = powerMove(position, survey, random);
  if (power) return power;
  const cells =
    position.volley === 1 ? [singleCell(position, survey, random)] : salvoCells(position, survey, random);
  return { cells: cells.map((cell) => cellAt(position.rules, cell)) };
}
