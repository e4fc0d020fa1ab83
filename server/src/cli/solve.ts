import { answerQuery } from '@plouf/shared/solver';
import { answerLines } from './streams.ts';

export const solve = (): Promise<void> => answerLines(answerQuery);
