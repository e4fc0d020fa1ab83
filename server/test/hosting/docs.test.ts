import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND_SCHEMAS } from '@plouf/shared';
import { expect, test } from 'vitest';
import { AT_ONCE, FLOOD, QUOTAS } from '../../src/net/limits.ts';
import { BuiltServer, plouf, readGame, ROOT, scratchFolder } from '../support/index.ts';

const page = (name: string): string => readFileSync(join(ROOT, 'docs', name), 'utf8');

test("the protocol page's bot has 30 lines, and plays a whole game within the default limits", async () => {
  const source = /```js\n(.*?)\n```/s.exec(page('protocol.md'))![1]!;
  expect(source.split('\n').length).toBeLessThanOrEqual(30);
  const cwd = scratchFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'bot.mjs'), source);
  const server = await BuiltServer.startLimited({ BASE_PATH: '/plouf/' });
  const { status, stdout, stderr } = await plouf(
    [server.url],
    {},
    { cwd, command: [process.execPath, 'bot.mjs'] },
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const [, result, room] = /^(Won|Lost) in room (\w+)\n$/.exec(stdout)!;
  expect((await readGame(server, room!)).ending).toMatchObject({
    reason: 'sunk',
    winner: result === 'Won' ? 0 : 1,
  });
});

test('the protocol page lists every command', () => {
  const listed = [...page('protocol.md').matchAll(/^\| `(\w+:\w+)`/gm)].map((match) => match[1]);
  expect(listed).toEqual(Object.keys(COMMAND_SCHEMAS));
});

test('the hosting page gives the limits that the server applies', () => {
  const table = page('hosting.md')
    .replace(/(\d),(\d)/g, '$1$2')
    .replace(/ +/g, ' ');
  const rows = [
    ...Object.values(QUOTAS).map(
      ({ seconds, player, address }) => `| ${seconds} s | ${player || '-'} | ${address} |`,
    ),
    `| at once | ${AT_ONCE.jobs.player} | ${AT_ONCE.jobs.address} |`,
    `| at once | - | ${AT_ONCE.sockets.address} |`,
    `over ${FLOOD.packets} packets of any kind in ${FLOOD.seconds} s`,
  ];
  expect(rows.filter((row) => !table.includes(row))).toEqual([]);
});
