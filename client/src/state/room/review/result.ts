import { countSunk, takesTurns, type Game, type Seat } from '@plouf/shared';
import { splitGap, type Assessment } from '@plouf/shared/solver';
import { t } from '../../../text/language.svelte.ts';
import { subjectOf, whoIs } from '../../../text/names.ts';
import { resultText, tellOutcome } from '../../../text/result.ts';
import type { Analysis } from './analysis.svelte.ts';

/** A game that was cut short is judged only from this many shots on. */
const FEWEST_JUDGED = 5;

/** What an end card says, on the page or in a picture. Figures that the solver has not found yet are null. */
export type Result = {
  title: string;
  /** The player's shots, then the Admiral's on that same fleet. `note` is for a hunt that was cut short. */
  tallies: { who: string; shots: number | null; note?: string }[];
  verdict: string;
  skill: number | null;
};

type Findings = Pick<Analysis, 'assessment' | 'summary' | 'admiralShots' | 'failed'>;

/** Whose shots a viewer's card is about: their own, or else the winner's. */
export const heroOf = (game: Game, viewer: Seat | null): Seat =>
  viewer ?? (takesTurns(game) ? (game.ending?.winner ?? 0) : 0);

const sankAll = (game: Game, seat: Seat): boolean =>
  game.ending?.reason === 'sunk' && game.ending.winner === seat;

/** How the seat aimed and, if it sank the fleet, how aim and luck add up to its gap with the Admiral. */
export function verdictOf(
  game: Game,
  seat: Seat,
  viewer: Seat | null,
  findings: Findings,
): Pick<Result, 'verdict' | 'skill'> {
  const words = resultText();
  const { assessment, admiralShots, summary, failed } = findings;
  const { score: shots } = game.attacks[seat];
  if (shots < FEWEST_JUDGED && !sankAll(game, seat)) return { verdict: words.tooFew, skill: null };
  if (!assessment) return { verdict: failed ? words.failed : words.weighing, skill: null };
  const { playedLike, score } = assessment;
  const level = playedLike === 'random' ? null : { name: t().level[playedLike], level: playedLike };
  const aimed = words.aimed(seat === viewer ? null : subjectOf(game, seat), level);
  const split = sankAll(game, seat) && admiralShots !== null && splitGap(shots, admiralShots, summary);
  return { verdict: split ? `${aimed} ${words.gap(split)}` : aimed, skill: Math.max(0, score) };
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

/** Every solo game ends with the fleet sunk, however it is played, and firing at random may beat a poor best. */
export function earnsCheers(
  game: Game,
  viewer: Seat | null,
  assessment: Assessment | null,
  isBest: boolean,
): boolean {
  if (viewer === null || !sankAll(game, viewer)) return false;
  const level = assessment?.playedLike;
  return takesTurns(game) || level === 'normal' || level === 'expert' || (isBest && level === 'easy');
}
