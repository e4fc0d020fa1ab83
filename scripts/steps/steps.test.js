import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { cleanUp, scratchFolder } from '../../server/test/support/machine.ts';
import { usualPlaces } from './chromium.js';
import { ROOT } from './process.js';
import { stampOf } from './stamp.js';

afterEach(() => cleanUp());

test.each([
  ['18.20.0', 2],
  ['20.18.3', 2],
  ['22.12.0', 2],
  ['23.5.0', 2],
  ['20.19.0', 0],
  ['22.13.0', 0],
  ['26.0.0', 0],
])('Node %s ends with status %i, and one line if it is too old', (version, status) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' }); require('./bin/node-version.cjs')`;
  const run = spawnSync(process.execPath, ['-e', pretend], { cwd: ROOT, encoding: 'utf8' });
  expect(run.status).toBe(status);
  expect(run.stderr).toMatch(
    status === 0 ? /^$/ : new RegExp(`^Plouf needs Node.js .* this is ${version}.*\\n$`),
  );
});

test('an output goes stale when a source changes or goes, and not for a test or a file date', () => {
  const folder = join(scratchFolder(), 'with spaces');
  mkdirSync(join(folder, 'src'), { recursive: true });
  const source = join(folder, 'src', 'game.ts');
  const stamp = () =>
    stampOf(relative(ROOT, join(folder, 'dist', 'stamp')), [relative(ROOT, join(folder, 'src'))]);
  writeFileSync(source, 'LARGEUR = 5');
  expect(stamp().fresh).toBe(false);
  stamp().write();
  writeFileSync(join(folder, 'src', 'game.test.ts'), '');
  utimesSync(source, 0, 0);
  expect(stamp().fresh).toBe(true);
  writeFileSync(source, 'LARGEUR = 7');
  expect(stamp().fresh).toBe(false);
  stamp().write();
  rmSync(source);
  expect(stamp().fresh).toBe(false);
});

test('Chrome and Edge are looked for in their usual places on macOS and Windows', () => {
  expect(usualPlaces('darwin', {})).toContain(
    join('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
  );
  expect(usualPlaces('win32', { 'PROGRAMFILES(X86)': 'Programs' })).toContain(
    join('Programs/Microsoft/Edge/Application/msedge.exe'),
  );
});
