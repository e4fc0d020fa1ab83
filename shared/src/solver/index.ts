export { explainVerdict } from './explain.ts';
export { chooseMove, SOLVER_VERSION } from './choose.ts';
export { oddsOf, type Odds } from './odds.ts';
export { positionOf, type Knowledge, type Position } from './position.ts';
export { answerQuery, type Answer } from './query.ts';
export { admiralShots, movesOf, reviewGame, reviewMove, type MoveReview, type ShotReview } from './review.ts';
export { summarize, type Standing, type Summary } from './summary.ts';
export type { Fault, ProofProblem, Verdict } from './verdict.ts';
export { verifyRecord } from './verify.ts';
