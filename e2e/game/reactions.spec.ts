import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';
import { announcements, button } from '../support/play.ts';
import { as, Scene } from '../support/scenes.ts';

test.use({ sharesServer: true });

test('a reaction shows beside its player’s name in each reader’s language, unless they are hidden', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const anne = await visit(scene.link);
  const bob = await visit(as(scene.rival, `r/${scene.room}`), { ...PHONE, locale: 'fr' });
  await expect(button(bob, 'Réactions')).toBeVisible();
  await button(anne, 'Reactions').click();
  await anne.getByRole('switch', { name: 'Show reactions' }).uncheck();
  await button(anne, 'Good luck!').click();
  await expect(bob.locator('.caption', { hasText: 'Anne' })).toContainText('Bonne chance');
  await expect(announcements(bob).last()).toHaveText(/^Anne\s: Bonne chance/);

  await scene.rival.must('room:react', { room: scene.room, reaction: 'wow' });
  await scene.fire('E5');
  await expect(announcements(anne).last()).toContainText('E5');
  await expect(anne.getByText('What a shot!')).toHaveCount(0);
});
