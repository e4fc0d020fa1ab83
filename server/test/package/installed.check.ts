import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { Bot, BuiltServer, DIST, expectNothingLost, freePort, plouf, ROOT } from '../support/index.ts';

const cwd = inject('project');
const installed = { cwd, command: [join(cwd, 'node_modules', '.bin', 'plouf')] };
const PACKAGE = join(cwd, 'node_modules', 'plouf');
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

let server: BuiltServer;
beforeAll(async () => {
  server = await BuiltServer.start({ DATABASE_URL: '' }, installed);
});

test('it brings its own dependencies, each in the version of the lockfile', () => {
  expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['plouf']);
  const locked = readJson(ROOT, 'package-lock.json').packages;
  const paths = Object.keys(locked).filter((path) => existsSync(join(PACKAGE, path, 'package.json')));
  const direct = Object.keys(locked[''].dependencies).map((name) => `node_modules/${name}`);
  expect(paths).toEqual(expect.arrayContaining(direct));
  for (const path of paths)
    expect(readJson(PACKAGE, path, 'package.json').version, path).toBe(locked[path].version);
});

test('it has the files of the hosting recipes', () => {
  const recipesIn = (folder: string) => readdirSync(join(folder, 'deploy')).filter((name) => name !== '.env');
  expect(recipesIn(PACKAGE)).toEqual(recipesIn(ROOT));
});

test('the installed plouf serves the page, all that it names, and every file of the client', async () => {
  const page = await (await fetch(`${server.url}r/ABCDEF`)).text();
  const named = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map((match) => match[1]!);
  expect(named.filter((path) => path.endsWith('.js'))).not.toEqual([]);
  const folder = join(PACKAGE, 'dist', 'client');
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
