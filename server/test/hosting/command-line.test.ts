import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BuiltServer, freePort, plouf, scratchDatabase, scratchFolder } from '../support/index.ts';

async function expectOneLine(args: string[], env: Record<string, string>, line: RegExp): Promise<void> {
  const { status, stdout, stderr } = await plouf(args, {
    DATABASE_URL: scratchDatabase(),
    PORT: '0',
    ...env,
  });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}

test.each<[string[], Record<string, string>, RegExp]>([
  [['sail'], {}, /unknown command 'sail'/],
  [['serve', '--port', '80'], {}, /unknown option '--port'/],
  [['help', 'sail'], {}, /plouf --help/],
  [['--'], {}, /plouf --help/],
  [['backup'], {}, /missing required argument/],
  [[], { PORT: 'eighty' }, /^PORT must be a whole number/],
  [[], { REDIS_URL: 'redis://127.0.0.1:1' }, /SQLite file belongs to one server/],
])('plouf %j with %j ends with one clear line and status 2', expectOneLine);

test('a PostgreSQL that does not answer is named, without its password', async () => {
  const DATABASE_URL = `postgres://plouf:hunter2@127.0.0.1:${await freePort()}/games`;
  await expectOneLine(
    [],
    { DATABASE_URL },
    /^postgres:\/\/127\.0\.0\.1:\d+\/games cannot be used(?!.*hunter2)/,
  );
});

test("a port in use is explained in the host's language", async () => {
  const { port } = await BuiltServer.start();
  const taken = { PORT: String(port), HOST: '127.0.0.1' };
  await expectOneLine([], taken, /^Port \d+ is already in use.*set PORT/);
  await expectOneLine([], { ...taken, LC_ALL: 'fr_FR.UTF-8' }, /^Le port \d+ est déjà pris/);
});

test('with no setting for it, the database is data/plouf.db in the current folder', async () => {
  const cwd = scratchFolder();
  await BuiltServer.start({ DATABASE_URL: '' }, { cwd });
  expect(existsSync(join(cwd, 'data', 'plouf.db'))).toBe(true);
});
