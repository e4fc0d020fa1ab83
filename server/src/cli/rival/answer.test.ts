import { PRESETS, RIVAL_WORDS } from '@plouf/shared';
import { expect, test } from 'vitest';
import { parseAnswer } from './answer.ts';

const QUESTION = { rules: PRESETS.classic, shots: [{ x: 1, y: 2, result: 'miss' as const }] };

test.each(['{"shot":{"x":9,"y":0}}', '{ "note": "mine", "shot": { "y": 0.0, "x": 9.0, "odds": 0.3 } }'])(
  '%s is a shot',
  (line) => expect(parseAnswer(line, QUESTION, RIVAL_WORDS.en)).toEqual({ shot: { x: 9, y: 0 } }),
);

test.each([
  ['thinking...', /“thinking...”.*standard error/, /sortie d’erreur/],
  ['42', /“42”.*standard error/, /sortie d’erreur/],
  ['position? {"shot": {"x": 0, "y": 0}}', /“position\?.*standard error/, /sortie d’erreur/],
  ['null', /standard error/, /sortie d’erreur/],
  ["[{'x': 1, 'y': 2, 'result': 'miss'}]", /standard error/, /sortie d’erreur/],
  [JSON.stringify(QUESTION), /…”.*standard error/, /sortie d’erreur/],
  ['\x1b[2Jred\u2028', /“ \[2Jred ”/, /« +\[2Jred/],
  ["{'shot': {'x': 1, 'y': 1}}", /not JSON.*json\.dumps/, /pas du JSON/],
  ['{ shot: { x: 1, y: 1 } }', /not JSON.*JSON\.stringify/, /pas du JSON/],
  ['{"x": 1, "y": 1}', /an answer is \{"shot"/, /une réponse s’écrit/],
  ['{"shot": [1, 1]}', /whole numbers/, /nombres entiers/],
  ['{"shot": {"x": "1", "y": 1}}', /whole numbers/, /nombres entiers/],
  ['{"shot": {"x": 1.5, "y": 1}}', /whole numbers/, /nombres entiers/],
  ['{"shot": {"x": 10, "y": 1}}', /off the grid.*from 0 to 9/, /hors de la grille/],
  ['{"shot": {"x": 0, "y": -1}}', /off the grid/, /hors de la grille/],
  ['{"shot": {"x": 1, "y": 2}}', /twice at x = 1, y = 2/, /deux fois/],
])('%s is explained in both languages', (line, english, french) => {
  expect(parseAnswer(line, QUESTION, RIVAL_WORDS.en)).toEqual({ mistake: expect.stringMatching(english) });
  expect(parseAnswer(line, QUESTION, RIVAL_WORDS.fr)).toEqual({ mistake: expect.stringMatching(french) });
});
