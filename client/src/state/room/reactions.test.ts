import { fleetOf, Table } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { pass, ROOM, testRoom } from '../testing/page.ts';
import { Reactions } from './reactions.svelte.ts';

async function duel() {
  const page = await testRoom(Table.duel({ rules: { fleet: [2] } }, fleetOf('A1-B1'), fleetOf('A1-B1')));
  page.socket.answers['room:react'] = () => ({ ok: true });
  const hear = (reaction: string, room = ROOM) =>
    page.socket.push('room:reaction', { room, seat: 1, reaction });
  return { ...page, hear, reactions: new Reactions(page.room) };
}

test('a reaction is shown and read out, for a moment that a later one starts again', async () => {
  const { room, hear, notices } = await duel();
  hear('hello');
  await pass(3_000);
  hear('wow');
  await pass(3_000);
  expect(room.sayings).toEqual([null, 'What a shot!']);
  expect(notices.spoken.at(-1)?.text).toMatch(/: What a shot!$/);
  await pass(1_000);
  expect(room.sayings).toEqual([null, null]);
});

test('nothing shows from another room, from a later server, or once reactions are hidden', async () => {
  const { room, hear, notices, reactions } = await duel();
  hear('hello', 'OTHER2');
  hear('constructor');
  reactions.hide(true);
  hear('hello');
  expect(room.sayings).toEqual([null, null]);
  expect(notices.spoken).toEqual([]);
  expect(new Reactions(room).hidden).toBe(true);
});

test('the page sends no more than the server allows', async () => {
  const { room, socket, reactions } = await duel();
  await Promise.all([reactions.send('luck'), reactions.send('wow')]);
  await pass(1_900);
  await reactions.send('wow');
  expect(room.sayings).toEqual(['Good luck!', null]);
  await pass(100);
  await reactions.send('again');
  expect(socket.count('room:react')).toBe(2);
});
