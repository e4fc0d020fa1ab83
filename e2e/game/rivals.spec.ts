import { fleetOf } from '@plouf/shared/testing';
import { expect, test } from '../support/fixtures.ts';
import { button, start } from '../support/play.ts';
import { as, Client } from '../support/scenes.ts';

test('the page says that the Admiral remembers, and keeps a record against each level', async ({
  visit,
  server,
}) => {
  const player = new Client(server);
  const room = await player.create({ mode: 'computer', level: 'expert', preset: 'river' });
  await player.must('game:place', { room, ships: fleetOf('A1-D1 F1-H1 J1-K1') });
  await player.must('game:resign', { room });

  const page = await visit(as(player, './?preset=river&level=expert'));
  await expect(button(page, 'Play the computer')).toHaveAccessibleDescription(/remembers your fleets/);
  await start(page, 'Play the computer');
  await expect(page.getByText('The Admiral remembers your last fleet.')).toBeVisible();
  await page.getByRole('link', { name: 'My games' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /Won|met/ })).toHaveText([
    'Deckhand Not met yet',
    'Captain Not met yet',
    'Admiral Won 0 of 1',
  ]);
});

test('a program, and a person called Admiral, are labelled in a room and in the lists', async ({
  visit,
  server,
}) => {
  const person = new Client(server, { name: 'Admiral' });
  const room = await person.create({ mode: 'duel', listed: true });
  await new Client(server, { name: 'Hal', bot: true }).must('room:join', { room });

  const page = await visit('live');
  await page.getByRole('link', { name: 'Admiral (human) against [bot] Hal' }).click();
  for (const name of ['Admiral (human)', '[bot] Hal'])
    await expect(page.getByRole('grid', { name })).toBeVisible();
  const own = await visit(as(person, 'games'));
  await expect(own.getByRole('link', { name: 'Against [bot] Hal' })).toBeVisible();
});
