import { beforeAll, expect, test } from 'vitest';
import { BuiltServer, dial } from '../support/index.ts';

const ANNE = { token: 'secret; of=Anne & 100% hers', name: 'Zoé 🐙' };
const BOB = { token: 'b'.repeat(32), name: 'Bob' };

let server: BuiltServer;
beforeAll(async () => {
  server = await BuiltServer.start({ BASE_PATH: '/sea/', TRUST_PROXY: '1', LOG_LEVEL: 'trace' });
});

async function post(body: unknown, headers = {}) {
  const response = await fetch(`${server.url}api/player`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const [cookie, ...attributes] = response.headers.get('set-cookie')?.split('; ') ?? [];
  return { status: response.status, body: await response.json(), cookie, attributes };
}

test('the cookie gives its player back, until another replaces them', async () => {
  const { cookie } = await post(ANNE);
  expect((await post(BOB, { cookie })).body).toEqual(ANNE);
  expect((await post({ ...ANNE, name: 'Anne' }, { cookie })).body.name).toBe('Anne');
  const replaced = await post({ ...BOB, replace: true }, { cookie });
  expect((await post(ANNE, { cookie: `other=1; ${replaced.cookie}` })).body).toEqual(BOB);
  expect((await post(BOB, { cookie: 'plouf-player=%E0%A4%A' })).body).toEqual(BOB);
});

test('it is hidden from scripts, other sites and other routes, and from plain HTTP when set over HTTPS', async () => {
  const { attributes } = await post(BOB);
  expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/sea/api/player']));
  expect(attributes).not.toContain('Secure');
  expect((await post(BOB, { 'X-Forwarded-Proto': 'https' })).attributes).toContain('Secure');
});

test.each([
  ['another site', BOB, { Origin: 'http://elsewhere.test' }, 403],
  ['a form', BOB, { 'Content-Type': 'text/plain' }, 400],
  ['a short token', { token: 'short' }, {}, 400],
  ['broken JSON', `{"token":"${BOB.token}"`, {}, 400],
  ['a long body', { ...BOB, name: 'x'.repeat(3_000) }, {}, 413],
])('%s neither reads nor sets it, and the token reaches no log', async (_, body, headers, status) => {
  const { cookie } = await post(BOB);
  const answer = await post(body, { cookie, ...headers });
  expect(answer).toMatchObject({ status, cookie: undefined, body: { error: { code: 'bad-request' } } });
  expect(JSON.stringify(answer.body) + server.output).not.toContain(BOB.token);
});

test('it is no way in for a socket', async () => {
  const socket = dial(server, { extraHeaders: { cookie: (await post(BOB)).cookie } });
  const error = await new Promise((resolve) => socket.on('connect_error', resolve));
  expect(error.data.code).toBe('bad-request');
});
