import { fleetOf } from '@plouf/shared/testing';
import { expect, OUTAGE, test } from '../support/fixtures.ts';
import {
  ANSWERED,
  board,
  button,
  cell,
  cellNames,
  cellsLike,
  enemy,
  fire,
  headline,
  own,
  OVER,
  playOn,
  rename,
  roomOf,
  start,
  toast,
} from '../support/play.ts';
import { Client, readGame, Scene, SMALL_FLEET } from '../support/scenes.ts';

test.use({ sharesServer: true });

test('two browsers play a whole duel on plain HTTP while a third watches, through a reload and a restart', async ({
  visit,
  server,
  excused,
}) => {
  const anne = await visit();
  expect(await anne.evaluate(() => isSecureContext)).toBe(false);
  await rename(anne, 'Anne');
  await start(anne, 'Play a friend');
  const bob = await visit(await anne.getByRole('textbox', { name: 'Invitation link' }).inputValue());
  await expect(headline(bob)).toHaveText('Anne invites you to battle');
  await bob.getByRole('textbox', { name: 'Your name' }).fill('Bob');
  await button(bob, 'Join the game').click();
  const fleets = [await cellsLike(own(anne), /ship of/), await cellsLike(own(bob), /ship of/)];
  await Promise.all([anne, bob].map((page) => button(page, 'Ready').click()));
  await playOn([anne, bob], { shots: 4 });

  await button(anne, 'Share').click();
  const carol = await visit(await anne.getByRole('textbox', { name: 'Link for watching' }).inputValue());
  await anne.keyboard.press('Escape');
  const watched = [board(carol, 'Anne’s fleet'), board(carol, 'Bob’s fleet')];
  await expect(headline(carol)).toHaveText(/^(Anne|Bob)’s turn$/);
  await expect(bob.getByRole('img', { name: '1 watching' })).toBeVisible();
  await playOn([anne, bob], { shots: 4 });

  await expect.poll(() => cellsLike(own(bob), ANSWERED)).toHaveLength(4);
  const before = await cellNames(own(bob));
  await bob.reload();
  await expect.poll(() => cellNames(own(bob))).toEqual(before);

  excused.push(OUTAGE);
  await server.stop('SIGKILL');
  await expect(anne.getByText('Reconnecting…')).toBeVisible();
  await server.start();
  await playOn([anne, bob], { shots: 4 });
  for (const grid of watched) {
    await expect.poll(() => cellsLike(grid, ANSWERED)).toHaveLength(6);
    expect(await cellsLike(grid, /ship of/)).toEqual(await cellsLike(grid, /sunk/));
  }

  await playOn([anne, bob]);
  await expect(headline(carol)).toHaveText(OVER);
  expect([await cellsLike(watched[0], /ship of/), await cellsLike(watched[1], /ship of/)]).toEqual(fleets);
});

test('a second tab on one’s own waiting room offers the other side, and the two tabs play a duel @soak', async ({
  visit,
}) => {
  const first = await visit();
  await start(first, 'Play a friend');
  await first.reload();
  await expect(button(first, 'Ready')).toBeVisible();
  await expect(button(first, 'Play the other side here')).toHaveCount(0);

  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(button(second, 'Watch')).toBeVisible();
  await button(second, 'Play the other side here').click();
  await expect(first.getByText('is placing their fleet')).toBeVisible();
  for (const page of [first, second]) await button(page, 'Ready').click();
  await playOn([first, second], { shots: 3 });
  await second.reload();
  await playOn([first, second]);
  await expect
    .poll(async () =>
      [await headline(first).innerText(), await headline(second).innerText()].filter((text) =>
        text.endsWith(' wins'),
      ),
    )
    .toHaveLength(1);
});

test('a second tab of a player follows the fleet placed and the shots fired in the first @soak', async ({
  visit,
}) => {
  const first = await visit();
  await start(first, 'Play the computer');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(button(second, 'Ready')).toBeVisible();
  const fleet = await cellsLike(own(first), /ship of/);
  await button(first, 'Ready').click();
  await playOn([first], { shots: 1 });
  await expect(cell(enemy(second), 'A1')).toHaveAccessibleName(ANSWERED);
  await expect.poll(() => cellsLike(own(second), /ship of/)).toEqual(fleet);
});

test('an invitation is copied without a clipboard API, and its code opens the room however it is typed', async ({
  visit,
}) => {
  const host = await visit();
  const room = await start(host, 'Play a friend');
  await expect(host.getByRole('img', { name: 'QR code: Invitation link' })).toBeVisible();
  expect(await host.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(host, 'Copy link').click();
  await expect(button(host, 'Link copied')).toBeFocused();
  const link = host.url();
  await host.goto('./');
  await host.getByRole('textbox', { name: 'Room code' }).press('ControlOrMeta+v');
  await expect(host.getByRole('textbox', { name: 'Room code' })).toHaveValue(link);

  const guest = await visit();
  const field = guest.getByRole('textbox', { name: 'Room code' });
  await field.fill('hello');
  await field.press('Enter');
  await expect(guest.getByText('That is not a code')).toBeVisible();
  await field.fill(` ${room.slice(0, 3)}-${room.slice(3)} `.toLowerCase());
  await field.press('Enter');
  await expect(button(guest, 'Join the game')).toBeVisible();
});

test('an invitation made on localhost carries the address that the server gives for other devices', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank', { baseURL: server.url.replace('127.0.0.1', 'localhost') });
  await page.route('**/api/site', (route) =>
    route.fulfill({ json: { url: 'http://192.168.1.20:3000/', lan: true } }),
  );
  await page.goto('./');
  const room = await start(page, 'Play a friend');
  await expect(page.getByRole('textbox', { name: 'Invitation link' })).toHaveValue(
    `http://192.168.1.20:3000/r/${room}`,
  );
  await expect(page.getByText('only on the same network')).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('only on this device')).toBeVisible();
});

test('refusals are put into words: out of turn, a third player, a room that is not there', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const page = await visit(scene.link);
  await fire(page, 'E5');
  await cell(enemy(page), 'A1').click();
  await expect(toast(page)).toHaveText('It is not your turn.');

  const third = await visit(`r/${scene.room}`);
  await expect(headline(third)).toHaveText('This room is full');
  await expect(third.getByText('open your private link here')).toBeVisible();
  await button(third, 'Watch').click();
  await cell(board(third, 'Bob’s fleet'), 'A1').click();
  await expect(cell(board(third, 'Bob’s fleet'), 'E5')).toHaveAccessibleName('E5, miss');
  expect(await cellsLike(board(third, 'Bob’s fleet'), ANSWERED)).toEqual(['E5']);

  await third.goto('r/ZZZZZZ');
  await expect(headline(third)).toHaveText('Room not found');
});

test('a visitor who hesitates sees the seat go', async ({ visit, server }) => {
  const room = await new Client(server).create({ mode: 'duel' });
  const page = await visit(`r/${room}`);
  await expect(button(page, 'Join the game')).toBeVisible();
  await new Client(server).must('room:join', { room });
  await expect(headline(page)).toHaveText('This room is full');
});

test('a shot fired while the server is down is sent once it is back @soak', async ({
  visit,
  server,
  excused,
}) => {
  const scene = await Scene.duel(server);
  const page = await visit(scene.link);
  await expect(headline(page)).toHaveText('Your turn');
  excused.push(OUTAGE);
  await server.stop();
  await cell(enemy(page), 'A1').click();
  await expect(cell(enemy(page), 'A1')).toHaveAccessibleName('A1, not tried, aimed');
  await server.start();
  await expect(cell(enemy(page), 'A1')).toHaveAccessibleName('A1, hit');
});

test('a lost acknowledgement neither doubles a shot nor holds up the next, and a store that is down is put into words', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const page = await visit(scene.link);
  let fault = 'lose the answer';
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    upstream.onMessage((message) =>
      fault === 'lose the answer' && /^43\d+\[\{"ok":true,"events"/.test(message)
        ? undefined
        : socket.send(message),
    );
    socket.onMessage((message) => {
      const [, id] = /^42(\d+)\["game:fire"/.exec(message) ?? [];
      if (id && fault === 'unavailable')
        socket.send(`43${id}[{"ok":false,"error":{"code":"unavailable","message":""}}]`);
      else upstream.send(message);
    });
  });
  await page.clock.install();
  await page.reload();
  await expect(headline(page)).toHaveText('Your turn');
  // With its timers stopped, the page cannot get by on a time-out.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 8_000);
  await cell(enemy(page), 'A1').click();
  await expect.poll(async () => (await readGame(server, scene.room)).move).toBe(1);
  await scene.fire('E5');
  await expect(cell(own(page), 'E5')).toHaveAccessibleName('E5, miss');

  fault = 'unavailable';
  await cell(enemy(page), 'B1').click();
  await expect(page.getByText('The server cannot save right now')).toBeVisible();
  fault = '';
  await page.clock.resume();
  await expect(cell(enemy(page), 'B1')).toHaveAccessibleName('B1, hit');
  await expect(page.getByText('The server cannot save right now')).toBeHidden();
  expect((await readGame(server, scene.room)).move).toBe(3);
});

test('after a resignation, a rematch takes one tap each, keeps the score, and takes the spectators along', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const [anne, carol] = [await visit(scene.link), await visit(`r/${scene.room}?watch`)];
  await expect(headline(carol)).toHaveText('Anne’s turn');
  await button(anne, 'Resign').click();
  await anne.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(headline(anne)).toHaveText('Bob wins');
  await expect(carol.getByText('Anne resigned.', { exact: true })).toBeVisible();

  await scene.rival.must('game:rematch', { room: scene.room });
  await button(anne, 'Accept the rematch').click();
  await expect(headline(anne)).toHaveText('Place your fleet');
  await expect(anne.getByTitle('Score')).toContainText(/You\s+0 – 1\s+Bob/);
  await expect(headline(carol)).toHaveText('The fleets are being hidden');
  await scene.rival.must('game:place', { room: roomOf(anne), ships: fleetOf(SMALL_FLEET) });
  for (const page of [anne, carol]) await expect(page.getByRole('log')).toContainText('Bob is ready.');
  expect(roomOf(carol)).toBe(roomOf(anne));
  expect(roomOf(anne)).not.toBe(scene.room);

  await anne.goBack();
  await expect(anne.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();
});
