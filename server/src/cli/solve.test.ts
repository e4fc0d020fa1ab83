import { seededRandom } from '@plouf/shared';
import { expect, test } from 'vitest';
import { pipeInto, SAVED_AS, converseWith } from '../../test/support/terminal.ts';

const FORCED = JSON.stringify({
  preset: 'river',
  shots: [{ x: 0, y: 0, result: 'hit', length: 2 }],
});
const ANSWER = '{"shot":{"x":1,"y":0}}\n';

const answersTo = (input: string | Uint8Array) => {
  const { status, stdout, stderr } = pipeInto(['solve'], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
};

test('each position is answered at once, before the next is sent', async () => {
  const { child, printed, closed } = converseWith(['solve']);
  child.stdin.write(`${FORCED}\n`);
  await printed(ANSWER);
  child.stdin.write('{"preset":"river","shots":[],"odds":true}\n');
  await printed('"exact":true,"layouts":"504"}\n');
  child.stdin.end();
  expect(await closed).toMatchObject({ status: 0, stderr: '' });
});

test.each(SAVED_AS)('positions saved as %s get one answer each', (_, save) => {
  expect(pipeInto(['solve'], save(`${FORCED}\n${FORCED}\n`)).stdout).toBe(ANSWER + ANSWER);
});

test('a bad line gets a refusal, and reading goes on', () => {
  const bad = [
    '{',
    'null',
    '{"shots":[{"x":1e999,"y":0,"result":"hit"}]}',
    '['.repeat(200_000) + ']'.repeat(200_000),
    `{"shots":[],"rules":{"fleet":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`,
    `{"shots":[],"seed":"${'a'.repeat(3_000_000)}"}`,
    '{"shots":[],"level":{"toString":1,"constructor":null,"__proto__":null}}',
  ];
  const answers = answersTo([...bad, FORCED].join('\n'));
  expect(answers.map((answer) => answer.error?.code)).toEqual([...bad.map(() => 'bad-request'), undefined]);
});

test('binary data gets refusals only', () => {
  const random = seededRandom('binary');
  const answers = answersTo(Uint8Array.from({ length: 20_000 }, () => random(256)));
  expect(new Set(answers.map((answer) => answer.error.code))).toEqual(new Set(['bad-request']));
});

test('a reader that leaves early ends it quietly', async () => {
  const { child, printed, closed } = converseWith(['solve']);
  child.stdin.write(`${FORCED}\n`);
  await printed(ANSWER);
  child.stdout.destroy();
  child.stdin.end(`${FORCED}\n${FORCED}\n`);
  expect(await closed).toMatchObject({ status: 0, stderr: '' });
});
