import type { MoveReview } from './move-review.ts';

/** A player's game up to and including one move. */
export type Standing = {
  hits: number;
  /** The hits that the chances taken give on average. */
  expected: number;
  /** Hits less expected hits: above 0, the sea was kind. */
  luck: number;
  /** The hits that the likeliest shots would have given on average. */
  available: number;
  /** Expected hits given up by taking less of a chance than the Admiral. Taking more earns nothing back. */
  lost: number;
  /** From 0 to 1: the share of the Admiral's chances that the player took. */
  skill: number;
  /** Shots that could not have hit. */
  wasted: number;
};

export type Summary = Standing & {
  /** Whether no odds were estimated. */
  exact: boolean;
  /** The standing after each move, in order, for a chart. */
  running: (Standing & { move: number })[];
};

const START: Standing = { hits: 0, expected: 0, luck: 0, available: 0, lost: 0, skill: 1, wasted: 0 };

/** Sums up one seat's reviews, which may come in any order, and need not all be in yet. */
export function summarize(reviews: readonly MoveReview[]): Summary {
  let standing = START;
  let par = 0;
  const running = reviews
    .toSorted((a, b) => a.move - b.move)
    .map((review) => {
      const hits = standing.hits + review.shots.filter((shot) => shot.result !== 'miss').length;
      const expected = standing.expected + review.chance;
      const lost = standing.lost + Math.max(0, review.par - review.chance);
      par += review.par;
      standing = {
        hits,
        expected,
        luck: hits - expected,
        available: standing.available + review.best,
        lost,
        skill: par > 0 ? 1 - lost / par : 1,
        wasted: standing.wasted + review.wasted,
      };
      return { move: review.move, ...standing };
    });
  return { ...standing, exact: reviews.every((review) => review.exact), running };
}
