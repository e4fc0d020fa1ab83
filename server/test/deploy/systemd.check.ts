import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { Bot, BuiltServer, expectNothingLost, ROOT, scratchFolder } from '../support/index.ts';

const UNITS = ['plouf.service', 'plouf-backup.service', 'plouf-backup.timer'];
const PLOUF = join(ROOT, 'bin', 'plouf.cjs');
const unit = (name: string): string => readFileSync(join(ROOT, 'deploy', name), 'utf8');
const valuesOf = (text: string, key: string): string[] =>
  [...text.matchAll(new RegExp(`^${key}=(.*)$`, 'gm'))].map((match) => match[1]!);

function analyze(...args: string[]) {
  const { status, stderr } = spawnSync('systemd-analyze', args, { encoding: 'utf8' });
  return { status, stderr };
}

test('systemd finds nothing wrong with the units, and rates the server’s exposure at 2 of 10 or less', () => {
  const folder = scratchFolder();
  // It checks that the program exists, and no plouf is installed on the machine that tests it.
  for (const name of UNITS)
    writeFileSync(join(folder, name), unit(name).replace('ExecStart=plouf', `ExecStart=${PLOUF}`));
  const paths = UNITS.map((name) => join(folder, name));
  expect(analyze('verify', ...paths)).toEqual({ status: 0, stderr: '' });
  expect(analyze('security', '--offline=true', '--threshold=20', paths[0]!)).toMatchObject({ status: 0 });
});

test('with the units’ settings and commands, a backup serves again, and those of two weeks ago go', async () => {
  const folder = scratchFolder();
  const [service, backup] = UNITS.map((name) => unit(name).replaceAll('/var/lib/plouf', folder));
  const settingsOf = (text: string) =>
    Object.fromEntries(
      valuesOf(text, 'Environment')
        .flatMap((line) => line.split(' '))
        .map((pair) => pair.split('=')),
    );
  const server = await BuiltServer.start(settingsOf(service!));
  const bot = await new Bot(server).create({ mode: 'solo' });
  await bot.play();

  const backups = join(folder, 'backups');
  mkdirSync(backups);
  for (const days of [13, 14]) {
    const path = join(backups, `plouf-${days}-days.db`);
    const date = new Date(Date.now() - (days * 24 + 1) * 3_600_000);
    writeFileSync(path, '');
    utimesSync(path, date, date);
  }
  symlinkSync(PLOUF, join(folder, 'plouf'));
  const env = { ...settingsOf(backup!), PATH: folder + delimiter + process.env.PATH };
  for (const line of valuesOf(backup!, 'ExecStart'))
    execFileSync('sh', ['-c', line.replace(/([$%])\1/g, '$1')], { env });

  const kept = readdirSync(backups).sort();
  expect(kept).toEqual(['plouf-13-days.db', expect.stringMatching(/^plouf-\d{4}-\d\d-\d\d-\d{6}\.db$/)]);
  await expectNothingLost(await BuiltServer.start({ DATABASE_URL: join(backups, kept[1]!) }), [bot]);
});
