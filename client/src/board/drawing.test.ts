import { expect, test } from 'vitest';
import { BLANK, heatCells } from './drawing.ts';

const stepsOf = (chances) => heatCells({ ...BLANK, heat: [chances] }).map(({ step }) => step);

test.each([
  [
    'a narrow range takes every colour',
    [0.14, 0.15, 0.16, 0.17, 0.18, 0.19, 0.2, 0.21],
    [0, 1, 2, 3, 4, 5, 6, 7],
  ],
  ['one likely cell leaves the others their differences', [0.05, 0.08, 0.11, 0.9], [0, 1, 3, 7]],
  ['equal figures have one colour', [0.1, 0.151, 0.149, 0.2], [0, 4, 4, 7]],
  ['a cell that cannot hold a ship has none', [0, 0.5, 0.5], [4, 4]],
])('on a heat map, %s', (_, chances, steps) => expect(stepsOf(chances)).toEqual(steps));
