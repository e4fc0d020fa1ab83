import { SMALL_SERVER, startCaddy, tunnel } from '../../server/test/deploy/caddy.ts';
import { BuiltServer } from '../../server/test/support/built-server.ts';
import { freePort } from '../../server/test/support/machine.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, chooseRules, playOn, start } from '../support/play.ts';

for (const [recipe, site, hostPlaysLocally] of [
  ['a small server', SMALL_SERVER, false],
  // This tunnel even hides its own name from the server.
  ['a tunnel', tunnel('127.0.0.1'), true],
] as const) {
  test(`behind ${recipe}, an invitation has the public address, and leads to a duel over wss`, async ({
    visit,
    excused,
  }) => {
    // Chromium takes a service worker only under a certificate that it trusts.
    excused.push(/SSL certificate error occurred when fetching the script/);
    const port = await freePort();
    const settings = hostPlaysLocally ? { PUBLIC_URL: `https://localhost:${port}` } : {};
    const server = await BuiltServer.startLimited({ TRUST_PROXY: '1', ...settings });
    const { url } = await startCaddy(site, server.port, port);
    const outside = { baseURL: url, ignoreHTTPSErrors: true };

    const host = await visit('', hostPlaysLocally ? { baseURL: server.url } : outside);
    await chooseRules(host, 'river');
    const invitation = `${url}r/${await start(host, 'Play a friend')}`;
    await expect(host.getByRole('textbox').first()).toHaveValue(invitation);

    const guest = await visit('about:blank', outside);
    const [socket] = await Promise.all([guest.waitForEvent('websocket'), guest.goto(invitation)]);
    await button(guest, /^Join/).click();
    for (const player of [host, guest]) await button(player, 'Ready').click();
    expect(await playOn([host, guest])).toBeGreaterThanOrEqual(17);
    expect([new URL(socket.url()).protocol, socket.isClosed()]).toEqual(['wss:', false]);
  });
}
