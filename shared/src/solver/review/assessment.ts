import { sameCell } from '../../game/grid.ts';
import type { Level } from '../../game/types.ts';
import type { Marks, Mistake, MoveReview } from './move-review.ts';

const MISTAKES_SHOWN = 3;
/** Weakest first. */
const MODELS = ['random', 'easy', 'normal', 'expert'] as const;

export type Assessment = {
  /** A whole number from -100 to 100. Firing at random averages 0, and the Admiral 100. */
  score: number;
  /** Who would have come nearest to that score, in the same positions. */
  playedLike: 'random' | Level;
  /** The costliest shots, costliest first. A lesson that was missed for several turns running is there once. */
  mistakes: Mistake[];
  /** Whether some reviews are still drafts, so that all this may yet change a little. */
  draft: boolean;
};

const isSameLesson = (a: Mistake, b: Mistake): boolean =>
  sameCell(a.better, b.better) ||
  ('hit' in a.reason && 'hit' in b.reason && sameCell(a.reason.hit, b.reason.hit));

function costliest(reviews: readonly MoveReview[]): Mistake[] {
  const mistakes = reviews.flatMap((review) => review.mistake ?? []);
  const shown: Mistake[] = [];
  for (const mistake of mistakes.sort((a, b) => b.cost - a.cost || a.move - b.move)) {
    if (shown.length < MISTAKES_SHOWN && !shown.some((each) => isSameLesson(each, mistake)))
      shown.push(mistake);
  }
  return shown;
}

/** The score of the player, or of a model in the player's positions, neither rounded nor bounded. */
export function scoreOf(reviews: readonly MoveReview[], who: keyof Marks): number {
  const total = (of: keyof Marks): number => reviews.reduce((sum, { marks }) => sum + marks[of], 0);
  const span = total('expert') - total('random');
  // With every cell as good as another at every turn, nobody could have done better.
  return span < 1e-9 ? 100 : (100 * (total(who) - total('random'))) / span;
}

/** What one seat's reviews, in any order, say of its play. */
export function assess(reviews: readonly MoveReview[]): Assessment {
  const score = scoreOf(reviews, 'player');
  const distance = (model: keyof Marks): number => Math.abs(Math.max(0, scoreOf(reviews, model)) - score);
  return {
    score: Math.max(-100, Math.round(score)) + 0,
    playedLike:
      score <= 0
        ? 'random'
        : MODELS.reduce((nearest, model) => (distance(model) <= distance(nearest) ? model : nearest)),
    mistakes: costliest(reviews),
    draft: reviews.some((review) => review.draft),
  };
}
