import { expect, test } from '../support/fixtures.ts';
import { button, headline, roomOf, start } from '../support/play.ts';
import { as, Client, readGame, Scene } from '../support/scenes.ts';

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });

test('every tab follows the player, the name, the theme and the language', async ({ visit, server }) => {
  const first = await visit();
  const second = await first.context().newPage();
  const anne = new Client(server);
  await second.goto(as(anne, 'games'));
  await button(second, 'Switch player').click();
  await expect(nameField(first)).toHaveValue('Anne');
  const room = await start(first, 'Play solo');
  await anne.must('game:resign', { room });

  await nameField(second).fill('Zoé');
  await button(first, 'Play again').click();
  await expect(headline(first)).toHaveText('Find the fleet');
  expect((await readGame(server, roomOf(first))).players[0].name).toBe('Zoé');

  await button(second, 'Dark theme').click();
  await button(second, 'Français').click();
  await expect(headline(first)).toHaveText('Trouvez la flotte');
  await expect(first.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('an invitation that is already open takes its host’s new name', async ({ visit }) => {
  const host = await visit();
  const friend = await visit(`r/${await start(host, 'Play a friend')}`);
  await expect(button(friend, 'Join the game')).toBeVisible();
  await expect(host.getByRole('img', { name: /watching/ })).toHaveCount(0);
  await host.goto('games');
  await nameField(host).fill('Zoé');
  await expect(headline(friend)).toHaveText('Zoé invites you to battle');
});

test('a browser that empties its storage keeps its player, and a cut private link says that it is damaged', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const page = await visit(scene.link);
  await expect.poll(() => page.context().cookies()).toMatchObject([{ httpOnly: true, path: '/api/player' }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(headline(page)).toHaveText('Your turn');

  await button(page, 'Share').click();
  await button(page, 'Show my private link').click();
  const link = await page.getByRole('textbox', { name: 'Private link' }).inputValue();
  const phone = await visit(link.slice(0, -30));
  await expect(phone.getByRole('dialog', { name: 'This private link is damaged' })).toBeVisible();
});
