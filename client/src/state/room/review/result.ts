import { countSunk, takesTurns, type Game, type Seat } from '@plouf/shared';
import type { Assessment } from '@plouf/shared/solver';
import { t } from '../../../text/language.svelte.ts';
import { subjectOf, whoIs } from '../../../text/names.ts';
import { resultText, tellOutcome } from '../../../text/result.ts';
import type { Analysis } from './analysis.svelte.ts';

/** A game that was cut short is judged only from this many shots on. */
const FEWEST_JUDGED = 5;

/** What an end card says, on the page or in a picture. Figures that the solver has not found yet are null. */
export type Result = {
  title: string;
  /** The player's shots, then the Admiral's on that same fleet. */
  tallies: { who: string; shots: number | null; note?: string }[];
  verdict: string;
  skill: number | null;
};

type Findings = Pick<Analysis, 'assessment' | 'fortune' | 'admiralShots' | 'failed'>;

/** Whose shots a viewer's card is about: their own, or else the winner's. */
export const heroOf = (game: Game, viewer: Seat | null): Seat =>
  viewer ?? (takesTurns(game) ? (game.ending?.winner ?? 0) : 0);

const sankAll = (game: Game, seat: Seat): boolean =>
  game.ending?.reason === 'sunk' && game.ending.winner === seat;

/** Whether the seat fired more shots than sinking the fleet blindly takes on average. */
function wasSlowerThanChance({ rules, attacks }: Game, seat: Seat): boolean {
  const shipCells = rules.fleet.reduce((sum, length) => sum + length, 0);
  return attacks[seat].score > (shipCells * (rules.width * rules.height + 1)) / (shipCells + 1);
}

/** Luck and skill in a sentence, and skill from 0 to 100. */
export function verdictOf(
  game: Game,
  seat: Seat,
  viewer: Seat | null,
  findings: Findings,
): Pick<Result, 'verdict' | 'skill'> {
  const words = resultText();
  const { assessment, failed } = findings;
  if (game.attacks[seat].score < FEWEST_JUDGED && !sankAll(game, seat))
    return { verdict: words.tooFew, skill: null };
  if (!assessment) return { verdict: failed ? words.failed : words.weighing, skill: null };
  const { playedLike, score } = assessment;
  const level = playedLike === 'random' ? null : { name: t().level[playedLike], level: playedLike };
  // Early hits against the odds are no luck to speak of, if the last ship lay in the last cells.
  const fortune = findings.fortune === 'lucky' && wasSlowerThanChance(game, seat) ? 'even' : findings.fortune;
  const computer = game.players[seat]?.level;
  const who = seat === viewer ? null : computer ? t().theLevel[computer] : subjectOf(game, seat);
  return { verdict: words.verdict(who, fortune, level), skill: Math.max(0, score) };
}

export function resultOf(game: Game, hero: Seat, viewer: Seat | null, findings: Findings): Result {
  const words = resultText();
  const { shots, score } = game.attacks[hero];
  const note = sankAll(game, hero) ? undefined : words.unfinished(countSunk(shots), game.rules.fleet.length);
  return {
    title: tellOutcome(game, viewer),
    tallies: [
      { who: whoIs(game, hero, viewer), shots: score, note },
      { who: words.par, shots: findings.admiralShots },
    ],
    ...verdictOf(game, hero, viewer, findings),
  };
}

/** Every solo game ends with the fleet sunk, however it is played, so that alone earns no celebration. */
export function earnsCheers(
  game: Game,
  viewer: Seat | null,
  assessment: Assessment | null,
  isBest: boolean,
): boolean {
  if (viewer === null || !sankAll(game, viewer)) return false;
  const level = assessment?.playedLike;
  return takesTurns(game) || isBest || level === 'normal' || level === 'expert';
}
