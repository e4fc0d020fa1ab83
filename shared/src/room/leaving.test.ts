import { describe, expect, test } from 'vitest';
import { claimAt, type Decision } from '../index.ts';
import { fleetOf, Table } from '../testing/index.ts';

const SMALL = { width: 4, height: 4, fleet: [2, 1] };
const LEFT = fleetOf('A1-A2 C3');
const RIGHT = fleetOf('C1-D1 A4');
const duel = (rules = {}) => Table.duel({ rules: { ...SMALL, ...rules } }, LEFT, RIGHT);
const outcome = (decision: Decision) => (decision.ok ? decision.events[0].type : decision.error.code);
const firstEvent = (decision: Decision) => (decision.ok ? decision.events[0] : decision);

test('resigning a duel before it starts cancels it, and only the one who did may repeat it', () => {
  const table = new Table({ mode: 'duel', rules: SMALL });
  table.send({ type: 'join', name: 'Guest' });
  expect(firstEvent(table.send({ type: 'resign', seat: 1 }))).toMatchObject({
    winner: null,
    reason: 'cancelled',
  });
  expect(table.send({ type: 'resign', seat: 1 })).toMatchObject({ repeat: true });
  expect(outcome(table.send({ type: 'resign', seat: 0 }))).toBe('wrong-phase');
});

test('resigning a battle gives the other the win and shows both fleets', () => {
  expect(firstEvent(duel().send({ type: 'resign', seat: 0 }))).toMatchObject({
    winner: 1,
    reason: 'resigned',
    fleets: [{ ships: LEFT }, { ships: RIGHT }],
  });
});

test('only the player who owes nothing can claim, and only from claimAt on', () => {
  const table = duel();
  const claim = (seat, at) => outcome(table.send({ type: 'claim', seat, claimAt: at }));
  expect([claim(0, 0), claim(1, null), claim(1, 1_001)]).toEqual(['wrong-phase', 'too-early', 'too-early']);
  expect(claim(1, 1_000)).toBe('ended');
  expect(table.game.ending).toMatchObject({ winner: null, reason: 'no-show', by: 1 });
});

test.each([
  ['a clock runs from the move becoming owed', 30, [null, null], 0, 31_000],
  ['a clock starts again after a restart', 30, [null, null], 9_000, 39_000],
  ['with no clock, nothing runs while the player is online', null, [null, 500], 0, null],
  ['with no clock, an absence runs from the move becoming owed', null, [500, null], 0, 121_000],
  ['with no clock, an absence runs from its start', null, [4_000, null], 0, 124_000],
  ['an absence starts again after a restart', null, [4_000, null], 9_000, 129_000],
])('%s', (_, turnSeconds, offlineSince, upSince, expected) => {
  expect(claimAt(duel({ turnSeconds }).game, { offlineSince, upSince })).toBe(expected);
});

test('placing is owed once both are seated, and gets two minutes more', () => {
  const table = new Table({ mode: 'duel', rules: { ...SMALL, turnSeconds: 30 } });
  const attendance = { offlineSince: [null, null], upSince: 0 };
  expect(claimAt(table.game, attendance)).toBeNull();
  table.now = 5_000;
  table.send({ type: 'join', name: 'Guest' });
  expect(claimAt(table.game, attendance)).toBe(155_000);
});

describe('cancelling', () => {
  test('ends a duel that has not started, and is safe to send again', () => {
    const table = new Table({ mode: 'duel', rules: SMALL });
    expect(firstEvent(table.send({ type: 'cancel', seat: 0 }))).toMatchObject({
      winner: null,
      reason: 'cancelled',
    });
    expect(table.send({ type: 'cancel', seat: 0 })).toMatchObject({ repeat: true });
  });

  test('is never a resignation', () => {
    const table = duel();
    expect(outcome(table.send({ type: 'cancel', seat: 0 }))).toBe('wrong-phase');
    table.send({ type: 'resign', seat: 0 });
    expect(outcome(table.send({ type: 'cancel', seat: 0 }))).toBe('wrong-phase');
    const againstComputer = new Table({ mode: 'computer', rules: SMALL }, RIGHT);
    expect(outcome(againstComputer.send({ type: 'cancel', seat: 0 }))).toBe('ended');
    expect(againstComputer.game.ending).toMatchObject({ reason: 'cancelled', winner: null });
  });
});

describe('a player who has done nothing since both were seated', () => {
  /** The host placed before the guest came, and has the first turn from 1,000 ms on. */
  function begunWithoutHost(turnSeconds: number | null) {
    const table = new Table({ mode: 'duel', rules: { ...SMALL, turnSeconds } });
    table.place(0, LEFT);
    table.send({ type: 'join', name: 'Guest' });
    table.place(1, RIGHT);
    return table;
  }

  test('does not lose to a claim, which only its sender can repeat', () => {
    const table = begunWithoutHost(30);
    const claim = { type: 'claim', seat: 1, claimAt: 0 } as const;
    expect(firstEvent(table.send(claim))).toMatchObject({ winner: null, reason: 'no-show', by: 1 });
    expect(table.send(claim)).toMatchObject({ repeat: true });
    const others = [
      { ...claim, seat: 0 },
      { type: 'resign', seat: 1 },
      { type: 'cancel', seat: 1 },
    ];
    expect(others.map((command) => outcome(table.send(command)))).toEqual(Array(3).fill('wrong-phase'));
  });

  test('is a guest too, who sat down and never placed', () => {
    const table = new Table({ mode: 'duel', rules: SMALL });
    table.send({ type: 'join', name: 'Guest' });
    table.place(0, LEFT);
    expect(firstEvent(table.send({ type: 'claim', seat: 0, claimAt: 0 }))).toMatchObject({
      reason: 'no-show',
    });
  });

  test('loses on time like anyone, once they have fired', () => {
    const table = begunWithoutHost(30);
    table.fire(0, 'D4');
    table.fire(1, 'D4');
    expect(claimAt(table.game, { offlineSince: [500, null], upSince: 0 })).toBe(31_000);
    expect(firstEvent(table.send({ type: 'claim', seat: 1, claimAt: 0 }))).toMatchObject({
      winner: 1,
      reason: 'timeout',
    });
  });

  test.each([
    ['has the allowance of placing while away', 30, 500, null, 151_000],
    ['has one turn if they were there all along', 30, null, null, 31_000],
    ['has a whole turn on coming back', 30, null, 8_000, 38_000],
    ['has a whole turn on coming back at the last moment', 30, null, 150_000, 180_000],
    ['keeps that turn on leaving again', 30, 155_000, 150_000, 180_000],
    ['has the usual absence with no clock', null, 500, null, 121_000],
    ['has no time running with no clock, once back', null, null, 8_000, null],
  ])('%s', (_, turnSeconds, leftAt, cameBackAt, expected) => {
    const attendance = { offlineSince: [leftAt, null], backAt: [cameBackAt, null], upSince: 0 };
    expect(claimAt(begunWithoutHost(turnSeconds).game, attendance)).toBe(expected);
  });
});
