import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';
import { ANSWERED, board, button, cell, cellsLike, headline, own, roomOf } from '../support/play.ts';
import { readGame } from '../support/scenes.ts';

test.use({ sharesServer: true });

test('two players share one device behind curtains, through reloads, to a rematch and a review', async ({
  visit,
  server,
}) => {
  const page = await visit('./?width=3&height=2&fleet=2&clock=15', PHONE);
  await button(page, 'Two on one device').click();
  await page.getByRole('textbox', { name: 'First player' }).fill('Anne');
  await page.getByRole('textbox', { name: 'Second player' }).fill('anne');
  await expect(page.getByText('Choose two different names')).toBeVisible();
  await page.getByRole('textbox', { name: 'Second player' }).fill('Bob');
  await button(page, 'Start').click();

  const fleets = {};
  for (const name of ['Anne', 'Bob']) {
    await button(page, `I am ${name}`).click();
    fleets[name] = await cellsLike(own(page), /ship/);
    await page.reload();
    await expect(headline(page)).toHaveText(`Pass the device to ${name}`);
    await expect(page.getByRole('grid')).toHaveCount(0);
    await button(page, `I am ${name}`).click();
    expect(await cellsLike(own(page), /ship/)).toEqual(fleets[name]);
    await button(page, 'Ready').click();
  }
  await expect(headline(page)).toHaveText(/turn$/);
  const room = roomOf(page);
  const { turn, rules } = await readGame(server, room);
  expect(rules.turnSeconds).toBeNull();
  const [first, second] = turn === 0 ? ['Anne', 'Bob'] : ['Bob', 'Anne'];

  async function hit(owner, index) {
    await expect(page.getByRole('gridcell', { name: /ship/ })).toHaveCount(0);
    const waters = board(page, `${owner}’s fleet`);
    await expect(page.locator('[data-landing]').filter({ has: waters })).toBeVisible();
    await cell(waters, fleets[owner][index]).click();
    await expect(cell(waters, fleets[owner][index])).toHaveAccessibleName(ANSWERED);
  }
  await hit(second, 0);
  await hit(first, 0);
  await page.goto('games');
  await page.getByRole('link', { name: /Anne against Bob/ }).click();
  await expect(headline(page)).toHaveText(`${first}’s turn`);
  await hit(second, 1);
  await expect(headline(page)).toHaveText(`${first} wins`);

  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Pass the device to Anne');
  const rematch = roomOf(page);
  expect(await readGame(server, rematch)).toMatchObject({
    previous: { room },
    players: [{ name: 'Anne' }, { name: 'Bob' }],
  });
  await page.goBack();
  await button(page, 'Review').click();
  await expect(button(page, 'Close the review')).toBeVisible();

  const tab = await page.context().newPage();
  for (const query of ['', '?guest']) {
    await tab.goto(`r/${rematch}${query}`);
    await expect(headline(tab)).toHaveText('Pass the device to Anne');
  }
});
