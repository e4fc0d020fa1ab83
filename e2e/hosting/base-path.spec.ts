import { INSECURE_HOST } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, chooseRules, headline, OVER, playOn, start } from '../support/play.ts';
import { startProxy } from './proxy.ts';

const BASE_PATH = '/games/plouf/';

test.use({ settings: { BASE_PATH, TRUST_PROXY: '1', RATE_LIMIT: 'on' } });

for (const upgrade of [true, false]) {
  test(`under a sub-path, behind a proxy ${upgrade ? 'with' : 'without'} WebSocket upgrade, a duel plays from deep links @soak`, async ({
    server,
    visit,
    excused,
  }) => {
    if (!upgrade) excused.push(/WebSocket/);
    const proxy = await startProxy(server.port, BASE_PATH, { upgrade });
    const baseURL = `http://${INSECURE_HOST}:${proxy.port}${BASE_PATH}`;

    const host = await visit(baseURL.slice(0, -1), { baseURL });
    await chooseRules(host, 'river');
    const room = await start(host, 'Play a friend');
    await expect(host).toHaveURL(`${baseURL}r/${room}`);
    await expect(host.getByRole('textbox').first()).toHaveValue(`${baseURL}r/${room}`);
    const guest = await visit(`r/${room}`, { baseURL });
    await button(guest, /^Join/).click();
    const spectator = await visit(`r/${room}?watch`, { baseURL });
    for (const player of [host, guest]) await button(player, 'Ready').click();
    await playOn([host, guest], { shots: 3 });
    await guest.reload();
    await playOn([host, guest]);

    await expect(headline(spectator)).toHaveText(OVER);
    await button(host, /Review/).click();
    await expect(host.getByText(/aimed (like|more)/)).toBeVisible();
    await host.goto('games');
    await host.locator(`a[href$="r/${room}"]`).first().click();
    await expect(host).toHaveURL(`${baseURL}r/${room}`);
    expect(proxy.strays).toEqual([]);
    expect(proxy.upgrades > 0).toBe(upgrade);
  });
}
