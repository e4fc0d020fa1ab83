import { readFileSync } from 'node:fs';
import { expect, OUTAGE, test } from '../support/fixtures.ts';
import { button, fire, headline, rename, roomOf, start } from '../support/play.ts';
import { Client } from '../support/scenes.ts';

test('a player downloads their games and is forgotten, with the games of the device', async ({
  visit,
  server,
}) => {
  const page = await visit();
  await rename(page, 'Zébulon');
  const solo = await start(page, 'Play solo');
  await fire(page, 'A1');
  await page.goBack();
  await button(page, 'Two on one device').click();
  await page.getByRole('textbox', { name: 'Second player' }).fill('Quentin');
  await button(page, 'Start').click();
  await expect(page.getByText('Quentin, no peeking!')).toBeVisible();
  const duel = roomOf(page);
  const token = await page.evaluate(() => localStorage.getItem('plouf.token'));

  await page.getByRole('link', { name: 'My games' }).click();
  await button(page, 'Forget me').click();
  const dialog = page.getByRole('dialog');
  const saving = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download my games' }).click();
  const { games } = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  expect(games.map(({ record }) => record.room)).toEqual([solo, duel]);
  expect(games[0].record.events.at(-1).type).toBe('fired');

  await dialog.getByRole('button', { name: 'Forget me' }).click();
  await expect(page.getByText('You are forgotten.')).toBeVisible();
  await expect(page.getByText('No game yet.')).toBeVisible();
  const traces = new RegExp(`bulon|Quentin|${token}|${duel}`);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toMatch(traces);
  expect((await fetch(`${server.url}api/games/${solo}`)).status).toBe(404);
});

test.describe(() => {
  const LEGAL_URL = 'https://school.example/legal';
  test.use({ settings: { NAMES: 'generated', LEGAL_URL } });

  test('with generated names no page has a name field, and each links to the legal notice', async ({
    visit,
    server,
  }) => {
    const page = await visit();
    for (const path of ['games', `r/${await new Client(server).create({ mode: 'duel' })}`, './']) {
      await page.goto(path);
      await expect(headline(page)).toBeVisible();
      await expect(page.getByRole('link', { name: 'Legal notice' })).toHaveAttribute('href', LEGAL_URL);
      await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveCount(0);
    }
    await button(page, 'Two on one device').click();
    await expect(button(page, 'Start')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
  });
});

test('Forget me with no server erases nothing when the server is back @soak', async ({
  visit,
  server,
  excused,
}) => {
  const page = await visit();
  const room = await start(page, 'Play solo');
  await page.getByRole('link', { name: 'My games' }).click();
  await button(page, 'Forget me').click();
  excused.push(OUTAGE);
  await server.stop();
  await page.getByRole('dialog').getByRole('button', { name: 'Forget me' }).click();
  await expect(page.getByText('Nothing more is sent')).toBeVisible();
  await expect(page.getByText('No server:')).toBeVisible();
  await server.start();
  await expect(page.getByText('No server:')).toBeHidden();
  await page.getByRole('link', { name: /Solo/ }).click();
  await fire(page, 'A1');
  expect(roomOf(page)).toBe(room);
});
