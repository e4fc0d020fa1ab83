export { answerPuzzle } from './answer.ts';
export { hintFor, type Hint } from './hint.ts';
export { makePuzzle } from './make.ts';
export { progressOf, type Progress } from './progress.ts';
export * from './puzzle.ts';
