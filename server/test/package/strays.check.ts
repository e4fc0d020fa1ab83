import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/index.ts';

const FOLDERS = ['.', 'bin', 'deploy', 'docs', 'dist/client', 'dist/server', 'starters', 'server/src'];
const STRAYS = ['stray.db', 'stray.db-wal', 'stray.sqlite', 'stray.sql', 'stray.db.gz', 'stray.csv', 'stray'];

test.each([
  [
    'a package',
    process.execPath,
    [process.env.npm_execpath!, 'pack', '--dry-run', '--ignore-scripts', '--json'],
  ],
  ['a commit', 'git', ['add', '--all', '--dry-run']],
])('no database or backup enters %s, wherever it lies', (_, program, args) => {
  const cwd = scratchFolder();
  for (const name of ['.gitignore', 'package.json']) cpSync(join(ROOT, name), join(cwd, name));
  for (const folder of FOLDERS) {
    mkdirSync(join(cwd, folder), { recursive: true });
    for (const name of [...STRAYS, 'manual.md']) writeFileSync(join(cwd, folder, name), '');
  }
  execFileSync('git', ['init', '--quiet'], { cwd });
  const taken = execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  expect(taken).toContain('docs/manual.md');
  expect(taken).not.toContain('stray');
});
