import { isMove } from '@plouf/shared';
import { expect, test } from 'vitest';
import { Bot, Client, Duel, expectNothingLost, FLEET, readGame, times, typesOf, type Site } from './index.ts';

/** Each race is run in this many rooms at once, so that both orders come up and batches mix winners with losers. */
const ROOMS = 12;
const inManyRooms = (race: () => Promise<void>): Promise<unknown> => Promise.all(times(ROOMS, race));

/** Conflicting commands, sent in one tick to two sites, which may be one server or two on one database. */
export function testRaces(sites: () => [Site, Site]): void {
  const onBoth = (token?: string): Promise<Client[]> =>
    Promise.all(sites().map((site) => new Client(site, { token }).connected()));

  test('both fleets in one tick start the game once', () =>
    inManyRooms(async () => {
      const [here, there] = sites();
      const duel = await Duel.seat(here, { guestSite: there });
      const answers = await Promise.all([duel.place(0), duel.place(1)]);
      expect(answers.map(typesOf).sort()).toEqual(['placed', 'placed started']);
      expect(typesOf((await readGame(there, duel.room)).events)).toBe(
        'created joined joined placed placed started',
      );
    }));

  test('of two guests for one seat, one sits down and the other finds the room full', () =>
    inManyRooms(async () => {
      const room = await new Client(sites()[0]).create({ mode: 'duel' });
      const guests = await onBoth();
      const answers = await Promise.all(guests.map((guest) => guest.answerTo('room:join', { room })));
      expect(answers.toSorted()).toEqual(['ok', 'room-full']);
      const resignations = await Promise.all(guests.map((guest) => guest.answerTo('game:resign', { room })));
      expect(resignations).toEqual(answers.map((answer) => (answer === 'ok' ? 'ok' : 'not-seated')));
    }));

  test('a shot sent twice is fired once, and both senders get the same answer', () =>
    inManyRooms(async () => {
      const duel = await Duel.start(sites()[0], { guestSite: sites()[1] });
      const tabs = await onBoth(duel.mover.token);
      const [first, second] = await Promise.all(tabs.map((tab) => tab.must('game:fire', duel.shot('A1'))));
      expect(second).toEqual(first);
      expect((await readGame(sites()[0], duel.room)).events.filter(isMove)).toEqual(first!.events);
    }));

  test('of two different shots for one move, one is fired and the other is stale', () =>
    inManyRooms(async () => {
      const duel = await Duel.start(sites()[0], { guestSite: sites()[1] });
      const tabs = await onBoth(duel.mover.token);
      const answers = await Promise.all(
        tabs.map((tab, index) => tab.answerTo('game:fire', duel.shot(`A${index + 1}`))),
      );
      expect(answers.toSorted()).toEqual(['ok', 'stale-move']);
      const { attacks } = await readGame(sites()[1], duel.room);
      expect(attacks[duel.turn].shots).toMatchObject([{ x: 0, y: answers.indexOf('ok') }]);
    }));

  test('two resignations end the game once', () =>
    inManyRooms(async () => {
      const { room, players } = await Duel.start(sites()[0], { guestSite: sites()[1] });
      const answers = await Promise.all(players.map((player) => player.answerTo('game:resign', { room })));
      expect((await readGame(sites()[0], room)).ending?.winner).toBe(answers.indexOf('wrong-phase'));
    }));

  test('two rematch offers open one room', () =>
    inManyRooms(async () => {
      const { room, players } = await Duel.start(sites()[0], { guestSite: sites()[1] });
      await players[0].must('game:resign', { room });
      await Promise.all(players.map((player) => player.must('game:rematch', { room })));
      const { rematch } = await readGame(sites()[0], room);
      for (const player of players) {
        expect((await player.must('player:games', {})).games.map((game) => game.room)).toEqual([
          rematch,
          room,
        ]);
        expect(await player.answerTo('game:place', { room: rematch, ships: FLEET })).toBe('ok');
      }
    }));

  test('one id sent twice opens one room', () =>
    inManyRooms(async () => {
      const tabs = await onBoth(crypto.randomUUID());
      const [first, second] = await Promise.all(tabs.map((tab) => tab.create({ mode: 'solo', id: 'twice' })));
      expect(second).toBe(first);
      expect((await tabs[0]!.must('player:games', {})).games).toHaveLength(1);
    }));

  test('the computer moves once a turn, though both sites are prompted to play it', async () => {
    const [here, there] = sites();
    const bot = await new Bot(here).create({ mode: 'computer', preset: 'river' });
    const spectator = new Client(there);
    const watch = (): unknown => spectator.send('room:watch', { room: bot.room }).catch(() => null);
    await watch();
    bot.client.socket.onAnyOutgoing(() => setImmediate(watch));
    await bot.play();
    await expectNothingLost(there, [bot]);
    const seats = bot.game.events.filter(isMove).map((move) => move.seat);
    expect(seats).toEqual(seats.map((_, index) => (seats[0]! + index) % 2));
  });
}
