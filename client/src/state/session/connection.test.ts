import { refuse } from '@plouf/shared';
import { expect, test, vi } from 'vitest';
import { pass, testPage } from '../testing/page.ts';

const OK = { ok: true, events: [] };
const limited = (retryMs) => ({ ok: false, error: { ...refuse('rate-limited').error, retryMs } });

async function resigning(prepare) {
  const page = await testPage();
  page.socket.answers = { 'game:resign': () => OK, 'server:time': () => ({ ok: true, now: 0 }) };
  prepare(page.socket);
  const [leaving, answered] = [new AbortController(), vi.fn()];
  void page.connection.send('game:resign', { room: 'K7M2QX' }, leaving.signal).then(answered);
  await pass();
  return { ...page, leaving, answered };
}

test('a command given offline is sent once the connection is back, and the wait is put into words', async () => {
  const { socket, connection, answered } = await resigning((socket) => socket.drop());
  expect(connection.trouble).toBeNull();
  await pass(1_000);
  expect([connection.trouble, socket.heard]).toEqual(['offline', []]);
  socket.connect();
  await pass();
  expect([connection.trouble, answered.mock.calls]).toEqual([null, [[OK]]]);
});

test('a socket that died silently is replaced, and the command gets through within 4 s', async () => {
  const { socket, answered } = await resigning((socket) => (socket.isDead = true));
  await pass(3_100);
  expect([socket.connections, answered.mock.calls]).toEqual([2, [[OK]]]);
});

test('a server that is busy but alive keeps its connection, and is asked again after 10 s', async () => {
  const { socket } = await resigning((socket) => delete socket.answers['game:resign']);
  await pass(9_900);
  expect(socket.count('game:resign')).toBe(1);
  await pass(200);
  expect([socket.count('game:resign'), socket.connections]).toEqual([2, 1]);
});

test.each([2_000, 5_000, 15_000])('a network that takes %i ms to answer gets through', async (latencyMs) => {
  const { answered } = await resigning((socket) => (socket.latencyMs = latencyMs));
  await pass(40_000);
  expect(answered).toHaveBeenCalledWith(OK);
});

test('a rate limit is waited out for as long as it says', async () => {
  const { socket, connection, answered } = await resigning((socket) => {
    socket.answers['game:resign'] = vi.fn(() => OK).mockReturnValueOnce(limited(20_000));
  });
  await pass(19_900);
  expect([socket.count('game:resign'), connection.trouble.code]).toEqual([1, 'rate-limited']);
  await pass(1_000);
  expect([connection.trouble, answered.mock.calls]).toEqual([null, [[OK]]]);
});

test('a limit that lasts for hours is told with its wait, and not sat out', async () => {
  const { notices, answered } = await resigning((socket) => {
    socket.answers['game:resign'] = () => limited(5 * 3_600_000);
  });
  notices.refuse(answered.mock.calls[0][0].error);
  expect(notices.toast.text).toMatch(/Try again in 5 hours\.$/);
});

test('leaving a screen ends its retries and their word', async () => {
  const { socket, connection, leaving, answered } = await resigning((socket) => {
    socket.answers['game:resign'] = () => limited(60_000);
  });
  leaving.abort();
  await pass(10);
  expect([connection.trouble, answered.mock.calls]).toEqual([null, [[null]]]);
  await pass(120_000);
  expect(socket.count('game:resign')).toBe(1);
});

test('a final refusal is given back, and not sent again', async () => {
  const { socket, answered } = await resigning((socket) => {
    socket.answers['game:resign'] = () => refuse('wrong-phase');
  });
  await pass(60_000);
  expect([socket.count('game:resign'), answered.mock.calls]).toEqual([1, [[refuse('wrong-phase')]]]);
});

test('a handshake that is turned away is tried again after its wait', async () => {
  const { socket, connection } = await testPage();
  socket.refusal = limited(30_000).error;
  connection.signIn('another-player-token');
  await pass(29_900);
  expect([socket.connected, connection.trouble.code]).toEqual([false, 'rate-limited']);
  await pass(2_200);
  expect([socket.connected, socket.auth]).toEqual([true, { token: 'another-player-token' }]);
});

test('waking asks only for the time, and replaces a socket that does not give it', async () => {
  const { socket, connection } = await testPage();
  socket.answers['server:time'] = () => ({ ok: true, now: 0 });
  connection.wake();
  await pass(5_000);
  expect([socket.heard, socket.connections]).toEqual([[['server:time', {}]], 1]);
  socket.isDead = true;
  connection.wake();
  await pass(1_600);
  expect(socket.connections).toBe(2);
});

test('a connection that has signed out stays closed', async () => {
  const { socket, connection } = await testPage();
  connection.signOut();
  connection.wake();
  await pass(60_000);
  expect(socket.connected).toBe(false);
});
