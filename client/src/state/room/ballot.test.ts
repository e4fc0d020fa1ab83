import { cellsOf, fleetOf, Table } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { pass, testRoom } from '../testing/page.ts';
import { Ballot } from './ballot.svelte.ts';

test('a vote is changed, sent again on a new connection, and weighed only after the shot', async () => {
  const table = new Table({ mode: 'solo', rules: { width: 5, height: 1, fleet: [2] } }, fleetOf('3-4'));
  const { room, socket, server } = await testRoom(table, { seat: null, stance: 'watch' });
  socket.answers['room:vote'] = () => ({ ok: true });
  const ballot = new Ballot(room);
  for (const cell of cellsOf('2 0')) await ballot.cast(cell);
  socket.drop();
  socket.connect();
  await pass();
  await ballot.close();
  expect([ballot.isTaken, ballot.outcome, socket.count('room:vote')]).toEqual([true, null, 3]);

  server.push(table.fire(0, '1').events);
  await ballot.close();
  expect([ballot.vote, ballot.outcome]).toEqual([
    null,
    { move: 0, cell: { x: 0, y: 0 }, chance: 0.25, best: 0.5 },
  ]);
});
