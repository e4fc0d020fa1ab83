import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plouf, ROOT, scratchFolder } from '../support/index.ts';

const PAGE = readFileSync(join(ROOT, 'docs', 'bots.md'), 'utf8');
const STEPS = [...PAGE.matchAll(/```python\n(.*?)```/gs)].map((match) => match[1]);

/** The starter after the page's first steps. In Python, a later `choose` replaces an earlier one. */
async function matchAfter(steps: number, ...options: string[]): Promise<string> {
  const starter = readFileSync(join(ROOT, 'starters', 'player.py'), 'utf8');
  const source = starter.replace('# Plouf writes', (loop) => [...STEPS.slice(0, steps), loop].join('\n'));
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'player.py'), source);
  const { status, stdout, stderr } = await plouf(
    ['match', ...options, '--', 'python3', 'player.py'],
    {},
    { cwd },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test('the page’s first change to the starter plays', async () => {
  expect(await matchAfter(1, '--preset', 'classic', '--games', '5')).toMatch(/Your program/);
});

test('its last one beats the Captain, by the figures that the page gives', async () => {
  const report = await matchAfter(2, '--preset', 'classic');
  expect(report).toContain('Your program beats the Captain.');
  const scoresIn = (text: string) => text.match(/[\d.]+ ± [\d.]+ {2}\w+/g);
  expect(scoresIn(PAGE)).toEqual(scoresIn(report));
});
