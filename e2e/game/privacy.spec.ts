import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.ts';
import { button, fire, headline, rename, roomOf, start } from '../support/play.ts';
import { Client } from '../support/scenes.ts';

test('a player downloads their games and is forgotten, with the second player of the device', async ({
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
  expect(games.map(({ record }) => record.room)).toEqual([duel, solo]);
  expect(games[1].record.events.at(-1).type).toBe('fired');

  await dialog.getByRole('button', { name: 'Forget me' }).click();
  await expect(page.getByText('You are forgotten.')).toBeVisible();
  await expect(page.getByText('No game yet.')).toBeVisible();
  const traces = new RegExp(`bulon|Quentin|${token}|${duel}`);
  expect(JSON.stringify(await page.context().storageState())).not.toMatch(traces);
  expect((await fetch(`${server.url}api/games/${solo}`)).status).toBe(404);
  expect(await (await fetch(`${server.url}api/games/${duel}`)).text()).not.toMatch(/bulon|Quentin/);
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
