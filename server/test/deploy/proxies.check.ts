import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get, type RequestOptions } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { QUOTAS } from '../../src/guards/limits.ts';
import { Bot, BuiltServer, expectNothingLost, freePort, ROOT, until } from '../support/index.ts';
import { startNginx } from '../support/services.ts';
import { SMALL_SERVER, startCaddy, tunnel, type Caddy } from './caddy.ts';

async function ask({ url, authority }: Caddy, path: string, options: RequestOptions = {}) {
  const [response] = await once(get(url, { ca: authority, family: 4, path, ...options }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const behindProxy = (env = {}) => BuiltServer.startLimited({ TRUST_PROXY: '1', ...env });

test.each(['websocket', 'polling'] as const)(
  'a duel plays through Caddy over TLS by %s, and through a restart of the server',
  async (transport) => {
    const server = await behindProxy();
    const caddy = await startCaddy(SMALL_SERVER, server.port);
    const options = {
      transports: [transport],
      ca: caddy.authority,
      rejectUnauthorized: true,
      extraHeaders: { origin: new URL(caddy.url).origin },
    };
    const host = await new Bot(caddy, options).create({ mode: 'duel', preset: 'classic' });
    const bots = [host, await new Bot(caddy, options).join(host.room)];
    const playing = Promise.all(bots.map((bot) => bot.play()));
    await until(() => host.game.move >= 10);
    await server.restart();
    await playing;
    await expectNothingLost(server, bots);
    expect(host.client.socket.io.engine.transport.name).toBe(transport);
  },
);

test.each(['/', '/plouf/'])('under %s, Caddy serves the page and keeps the metrics private', async (base) => {
  const server = await behindProxy({ BASE_PATH: base });
  const caddy = await startCaddy(SMALL_SERVER, server.port);
  const page = await ask(caddy, base);
  expect(page.body).toContain(`content="${new URL(base, caddy.url)}preview.png"`);
  expect(page.headers).toHaveProperty('strict-transport-security');
  expect(await (await fetch(`${server.url}metrics`)).text()).toContain('plouf_sockets');
  for (const path of ['metrics', 'metrics/', 'METRICS', 'metrics?a', 'metrics//', '/metrics', '%6Detrics'])
    expect((await ask(caddy, base + path)).body, path).not.toContain('plouf_sockets');
});

test.each([
  ['Caddy', SMALL_SERVER],
  ['a tunnel', tunnel()],
])('behind %s each visitor has their own limits, whatever header they make up', async (_, site) => {
  const caddy = await startCaddy(site, (await behindProxy()).port);
  const guess = async (localAddress: string, claimed: number) => {
    const headers = { 'x-forwarded-for': `198.51.100.${claimed % 256}` };
    return (await ask(caddy, '/api/games/222222', { localAddress, headers })).status;
  };
  for (let count = 0; count < QUOTAS.wrongCodes.address; count++) await guess('127.0.0.2', count);
  expect(await guess('127.0.0.2', 0)).toBe(429);
  expect(await guess('127.0.0.3', 0)).toBe(404);
});

test('behind a tunnel, a visitor is never told the address of the laptop', async () => {
  const server = await behindProxy();
  const caddy = await startCaddy(tunnel('localhost'), server.port);
  expect(JSON.parse((await ask(caddy, '/api/site')).body)).toMatchObject({ url: null, lan: false });
});

test('while Plouf is down, Caddy logs the failure with neither the visitor’s address nor their link', async () => {
  const caddy = await startCaddy(SMALL_SERVER, await freePort());
  expect((await ask(caddy, '/r/WXYZ23', { localAddress: '127.0.0.2' })).status).toBe(502);
  await until(() => caddy.output.includes('"status":502'));
  expect(caddy.output).not.toMatch(/127\.0\.0\.2|WXYZ23/);
});

test('nginx logs no link, whether Plouf answers or not', async () => {
  const server = await behindProxy();
  const nginx = await startNginx([server.port, server.port]);
  expect((await fetch(`${nginx.url}api/games/WXYZ23`)).status).toBe(404);
  await server.stop();
  expect((await fetch(`${nginx.url}r/WXYZ23`)).status).toBe(502);
  await nginx.stop();
  for (const log of nginx.logs.filter(existsSync)) expect(readFileSync(log, 'utf8')).not.toContain('WXYZ23');
});

test.each([
  ['deploy/Caddyfile', /keepalive (\d+)s/],
  ['docs/nginx.conf', /keepalive_timeout (\d+)s/],
])('the proxy of %s lets an idle connection go before Plouf does', async (recipe, setting) => {
  const { headers } = await fetch((await behindProxy()).url);
  const [, own] = /timeout=(\d+)/.exec(headers.get('keep-alive')!)!;
  const [, proxy] = setting.exec(readFileSync(join(ROOT, recipe), 'utf8'))!;
  expect(Number(proxy)).toBeLessThan(Number(own));
});

test('compose.yaml gives Plouf no setting that .env cannot change', () => {
  const [, settings] = /environment: \{(.*)\}/.exec(readFileSync(join(ROOT, 'deploy/compose.yaml'), 'utf8'))!;
  for (const setting of settings.split(',')) expect(setting).toMatch(/(\w+): '\$\{\1:-/);
});
