import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { expect, test } from 'vitest';
import {
  Bot,
  BuiltServer,
  Client,
  plouf,
  ROOT,
  scratchDatabase,
  scratchFolder,
  type Launch,
} from '../support/index.ts';

/** Builds the server as if its two constants had been edited. */
async function buildWith(width: number, height: number): Promise<Launch> {
  const folder = scratchFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const edit: Plugin = {
    name: 'edit',
    enforce: 'pre',
    transform: (source, path) =>
      path.endsWith('game/presets.ts')
        ? source
            .replace(/(const LARGEUR.*= )\d+/, `$1${width}`)
            .replace(/(const HAUTEUR.*= )\d+/, `$1${height}`)
        : null,
  };
  const outDir = join(folder, 'server');
  await build({ root: join(ROOT, 'server'), logLevel: 'error', plugins: [edit], build: { outDir } });
  return { command: [process.execPath, join(outDir, 'cli.js')] };
}

test('with LARGEUR and HAUTEUR at 7 x 4, new games follow, and a game from before keeps its grid', async () => {
  const before = await BuiltServer.start();
  const old = await new Bot(before).create({ mode: 'solo' });
  await before.stop();

  const server = await BuiltServer.start(before.env, await buildWith(7, 4));
  for (const mode of ['solo', 'computer'] as const) {
    const bot = await new Bot(server).create({ mode });
    await bot.play();
    expect(bot.game).toMatchObject({
      preset: 'express',
      rules: { width: 7, height: 4 },
      ending: { reason: 'sunk' },
    });
  }
  const client = new Client(server);
  const room = await client.create({ mode: 'solo' });
  expect(await client.answerTo('game:fire', { room, move: 0, cells: [{ x: 0, y: 4 }] })).toBe('off-grid');
  expect(await client.answerTo('game:fire', { room, move: 0, cells: [{ x: 6, y: 3 }] })).toBe('ok');

  const resumed = await new Bot(server, { token: old.client.token }).join(old.room);
  await resumed.play();
  expect(resumed.game).toMatchObject({ rules: old.game.rules, ending: { reason: 'sunk' } });
});

test.each([
  [3, 3],
  [27, 5],
])('a default grid of %i x %i stops the server with a clear line', async (width, height) => {
  const { status, stderr } = await plouf(
    [],
    { DATABASE_URL: scratchDatabase(), PORT: '0' },
    await buildWith(width, height),
  );
  expect(status).toBe(2);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining(`LARGEUR x HAUTEUR = ${width} x ${height}`),
  ]);
});
