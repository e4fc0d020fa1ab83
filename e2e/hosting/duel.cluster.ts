import { readMetric } from '../../server/test/support/client.ts';
import { startCluster } from '../../server/test/support/cluster.ts';
import { until } from '../../server/test/support/until.ts';
import { INSECURE_HOST } from '../support/browser.ts';
import { expect, OUTAGE, test } from '../support/fixtures.ts';
import {
  ANSWERED,
  button,
  cell,
  cellsLike,
  chooseRules,
  enemy,
  headline,
  OVER,
  own,
  playOn,
  start,
} from '../support/play.ts';

test('a duel across two servers behind nginx outlives PostgreSQL going down and a server being killed', async ({
  visit,
  excused,
}) => {
  excused.push(OUTAGE);
  const { nginx, postgres, servers } = await startCluster({ RATE_LIMIT: 'on' });
  const baseURL = nginx.url.replace('127.0.0.1', INSECURE_HOST);
  const host = await visit('', { baseURL });
  await chooseRules(host, 'river');
  const room = await start(host, 'Play a friend');
  const guest = await visit(`r/${room}`, { baseURL });
  await button(guest, /^Join/).click();
  const pages = [host, guest];
  for (const page of pages) await button(page, 'Ready').click();

  // nginx picks a server at random for each connection.
  await expect(async () => {
    await guest.reload();
    await expect(enemy(guest)).toBeVisible();
    expect(await Promise.all(servers.map((server) => readMetric(server, 'plouf_sockets')))).toEqual([1, 1]);
  }).toPass({ intervals: [0] });
  await playOn(pages, { shots: 4 });

  await postgres.stop();
  const hasTurn = async (): Promise<number> =>
    (await Promise.all(pages.map((page) => headline(page).innerText()))).findIndex((text) =>
      /Your turn/.test(text),
    );
  await until(async () => (await hasTurn()) >= 0);
  const [mover, waiter] = (await hasTurn()) === 0 ? pages : pages.toReversed();
  const [label] = await cellsLike(enemy(mover), /not tried/);
  await cell(enemy(mover), label).click();
  await expect(mover.getByText(/cannot save/)).toBeVisible();
  await expect(cell(own(waiter), label)).not.toHaveAccessibleName(/miss|hit|sunk/);
  await postgres.start();
  await expect(cell(enemy(mover), label)).toHaveAccessibleName(ANSWERED);
  await expect(cell(own(waiter), label)).toHaveAccessibleName(/miss|hit|sunk/);

  await servers[0].stop('SIGKILL');
  await playOn(pages);
  for (const page of pages) await expect(headline(page)).toHaveText(OVER);
});
