import { expect, test } from 'vitest';
import { fitBoard } from './fit.ts';

const size = (width: number, height: number) => ({ width, height });

test.each([
  ['10 x 10 on a phone is whole', size(10, 10), size(336, 320), true, { cell: 30, width: 318, height: 318 }],
  ['10 x 10 shrinks a little rather than pan', size(10, 10), size(296, 280), true, { cell: 26, height: 278 }],
  [
    '26 x 26 pans when it is played on',
    size(26, 26),
    size(336, 320),
    true,
    { cell: 28, width: 336, height: 320 },
  ],
  [
    '26 x 26 shrinks and drops its labels when it is not',
    size(26, 26),
    size(140, 140),
    false,
    { cell: 5, gutter: 0 },
  ],
  ['a river lies across a desktop', size(15, 1), size(1060, 200), true, { cell: 70, upright: false }],
  [
    'a river stands up on a phone',
    size(15, 1),
    size(140, 480),
    true,
    { cell: 32, upright: true, height: 480 },
  ],
])('%s', (_, board, box, playable, expected) => {
  expect(fitBoard(board, box, playable)).toMatchObject(expected);
});
