import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import {
  Bot,
  BuiltServer,
  DIST,
  expectNothingLost,
  freePort,
  plouf,
  ROOT,
  scratchFolder,
  type Launch,
} from '../support/index.ts';

function npm(cwd: string, ...args: string[]): void {
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args, '--loglevel=error'], { cwd });
}

function sourceOf(kind: string | undefined): string {
  if (kind === 'git') return `git+${pathToFileURL(ROOT).href}`;
  if (kind !== 'tarball')
    throw new Error('Run this as `npm run test:package`, with `git` or nothing after it');
  const folder = scratchFolder();
  npm(ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]!);
}

let installed: Required<Launch>;
let server: BuiltServer;
beforeAll(async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', sourceOf(process.env.PLOUF_TEST_SOURCE));
  installed = { cwd, command: [join(cwd, 'node_modules', '.bin', 'plouf')] };
  server = await BuiltServer.start({ DATABASE_URL: '' }, installed);
});

test('the installed plouf serves the page, all that it names, and every file of the client', async () => {
  const page = await (await fetch(`${server.url}r/ABCDEF`)).text();
  const named = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map((match) => match[1]!);
  expect(named.filter((path) => path.endsWith('.js'))).not.toEqual([]);
  const folder = join(installed.cwd, 'node_modules', 'plouf', 'dist', 'client');
  const assets = readdirSync(join(folder, 'assets'));
  expect(assets).toHaveLength(readdirSync(join(DIST, 'client', 'assets')).length);
  for (const path of [
    ...named,
    ...assets.filter((name) => !/\.(br|gz)$/.test(name)).map((name) => `assets/${name}`),
  ]) {
    const served = Buffer.from(await (await fetch(server.url + path)).arrayBuffer());
    expect(served.equals(readFileSync(join(folder, path))), path).toBe(true);
  }
});

test('it plays a whole game against the computer, verifies the record and backs it up', async () => {
  const bot = await new Bot(server).create({ mode: 'computer', level: 'expert' });
  await bot.play();
  await expectNothingLost(server, [bot]);
  writeFileSync(
    join(installed.cwd, 'record.json'),
    await (await fetch(`${server.url}api/games/${bot.room}`)).text(),
  );
  expect(await plouf(['verify', 'record.json'], {}, installed)).toMatchObject({ status: 0 });
  expect(await plouf(['backup', 'copy.db'], {}, installed)).toMatchObject({ status: 0 });
});

test('it has what it needs to reach PostgreSQL and Redis', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const env = { DATABASE_URL: `postgres://${nowhere}/plouf`, REDIS_URL: `redis://${nowhere}` };
  expect(await plouf([], env, installed)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ECONNREFUSED'),
  });
});
