import type { MoveReview } from './move-review.ts';

/** A player's game up to and including one move. */
export type Totals = {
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

export type Summary = Totals & {
  /** Whether no odds were estimated. */
  exact: boolean;
  /** The totals after each move, in order, for a chart. */
  running: (Totals & { move: number })[];
};

const START: Totals = { hits: 0, expected: 0, luck: 0, available: 0, lost: 0, skill: 1, wasted: 0 };

/** Sums up one seat's reviews, which may come in any order, and need not all be in yet. */
export function summarize(reviews: readonly MoveReview[]): Summary {
  let totals = START;
  let par = 0;
  const running = reviews
    .toSorted((a, b) => a.move - b.move)
    .map((review) => {
      const hits = totals.hits + review.shots.filter((shot) => shot.result !== 'miss').length;
      const expected = totals.expected + review.chance;
      const lost = totals.lost + Math.max(0, review.par - review.chance);
      par += review.par;
      totals = {
        hits,
        expected,
        luck: hits - expected,
        available: totals.available + review.best,
        lost,
        skill: par > 0 ? 1 - lost / par : 1,
        wasted: totals.wasted + review.wasted,
      };
      return { move: review.move, ...totals };
    });
  return { ...totals, exact: reviews.every((review) => review.exact), running };
}

/** A player's shots less the Admiral's on one fleet, as the sum of what their aim cost and what luck did. */
export type Gap = { gap: number; aim: number; luck: number };

/** Taking a share of the Admiral's chances, one needs that many fewer of one's shots. The rest is luck, the Admiral's too. */
export function splitGap(shots: number, admiralShots: number, { skill }: Pick<Summary, 'skill'>): Gap {
  const [gap, aim] = [shots - admiralShots, Math.round(shots * (1 - skill))];
  return { gap, aim, luck: gap - aim };
}
