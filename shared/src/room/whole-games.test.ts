import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allCells,
  allowsPower,
  checkFit,
  hasCell,
  MODES,
  pick,
  POWERS,
  powersLeft,
  randomFleet,
  replay,
  REVEAL_RULES,
  seededRandom,
  shotsPerTurn,
  shuffled,
  TURN_RULES,
} from '../index.ts';
import { fleetOf, Table } from '../testing/index.ts';

const anyRules = fc
  .record({
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 9 }),
    fleet: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5 }),
    touching: fc.boolean(),
    turn: fc.constantFrom(...TURN_RULES),
    reveal: fc.constantFrom(...REVEAL_RULES),
    powers: fc.subarray([...POWERS]),
  })
  .map((rules) => ({ ...rules, powers: rules.powers.filter((power) => allowsPower(rules, power)) }))
  .filter((rules) => checkFit(rules).ok);

/** Pencil and paper: a grid of ship numbers that are crossed out, sharing no code with the engine. */
function paperSheet({ width, height, reveal }, ships) {
  const grid = Array.from({ length: height }, () => Array(width).fill(null));
  const crossed = Array.from({ length: height }, () => Array(width).fill(false));
  const lives = ships.map((ship) => ship.length);
  ships.forEach(({ x, y, length, direction }, number) => {
    for (let i = 0; i < length; i++)
      grid[direction === 'down' ? y + i : y][direction === 'down' ? x : x + i] = number;
  });
  const where = (wanted) => grid.flatMap((row, y) => row.map((_, x) => ({ x, y }))).filter(wanted);
  return {
    afloat: () => lives.filter((life) => life > 0).length,
    untried: () => crossed.flat().filter((mark) => !mark).length,
    radar: (at) =>
      where(({ x, y }) => Math.abs(x - at.x) < 2 && Math.abs(y - at.y) < 2 && grid[y][x] !== null).length,
    covered: (power, at) =>
      where(({ x, y }) => {
        const inside = {
          row: y === at.y,
          column: x === at.x,
          blast: Math.abs(x - at.x) + Math.abs(y - at.y) < 2,
        };
        return inside[power] && !crossed[y][x];
      }),
    shoot({ x, y }) {
      crossed[y][x] = true;
      const number = grid[y][x];
      if (number === null) return { x, y, result: 'miss' };
      const sunk = --lives[number] === 0;
      return {
        x,
        y,
        result: sunk ? 'sunk' : 'hit',
        ...(reveal === 'length' && { length: ships[number].length }),
        ...(sunk && reveal !== 'result' && { ship: ships[number] }),
      };
    },
  };
}

function randomMove(game, seat, random) {
  const untried = shuffled(allCells(game.rules), random).filter(
    (cell) => !hasCell(game.attacks[seat].shots, cell),
  );
  const powers = powersLeft(game, seat);
  if (powers.length > 0 && random(4) === 0) return { power: pick(powers, random), cell: untried[0] };
  return { cells: untried.slice(0, shotsPerTurn(game, seat)) };
}

test('under any rules a game ends, and each event is exactly what a referee with a pencil says', () => {
  const property = fc.property(anyRules, fc.constantFrom(...MODES), fc.string(), (rules, mode, seed) => {
    const random = seededRandom(seed);
    const fleets = [randomFleet(rules, random), randomFleet(rules, random)];
    const table = mode === 'duel' ? Table.duel({ rules }, ...fleets) : new Table({ mode, rules }, fleets[1]);
    if (mode === 'computer') table.place(0, fleets[0]);
    const sheets = fleets.map((ships) => paperSheet(rules, ships));
    const turnRule = mode === 'solo' ? 'single' : rules.turn;
    const scores = [0, 0];
    expect(JSON.stringify(table.game.events)).not.toMatch(/direction|salt/);

    for (let seat = 0; seat !== null;) {
      const enemy = sheets[1 - seat];
      const move = randomMove(table.game, seat, random);
      const stamp = { seq: table.game.events.length, at: table.now, seat };
      const passed = mode === 'solo' ? 0 : 1 - seat;
      if (move.cells) {
        expect(move.cells.length).toBe(
          turnRule === 'salvo' ? Math.min(sheets[seat].afloat(), enemy.untried()) : 1,
        );
      }
      const { events } = table.play(seat, move);
      scores[seat] += move.cells?.length ?? 1;
      if (move.power === 'radar') {
        expect(events).toEqual([
          { ...stamp, type: 'scanned', cell: move.cell, count: enemy.radar(move.cell), turn: passed },
        ]);
        seat = passed;
        continue;
      }
      const shots = (move.cells ?? enemy.covered(move.power, move.cell)).map(enemy.shoot);
      const again = turnRule === 'streak' && !move.power && shots[0].result !== 'miss';
      const turn = enemy.afloat() === 0 ? null : again ? seat : passed;
      // Exact equality is the secrecy check: a field beyond the reveal rule would fail it.
      expect(events[0]).toStrictEqual({ ...stamp, type: 'fired', shots, turn, ...(move.power && move) });
      expect(events.slice(1)).toMatchObject(
        turn === null ? [{ type: 'ended', winner: seat, shots: scores }] : [],
      );
      seat = turn;
    }
    expect(table.game.ending.fleets.map((fleet) => fleet?.ships)).toEqual([
      mode === 'solo' ? undefined : fleets[0],
      fleets[1],
    ]);
    expect(replay(JSON.parse(JSON.stringify(table.game.events)))).toEqual(table.game);
  });
  fc.assert(property, { seed: 20261225, numRuns: 400 });
});

test('moving a ship that nobody has hit changes nothing that others see', () => {
  const [here, there] = ['A1-A2 C3', 'B1-C1 C3'].map((fleet) => {
    const table = Table.duel(
      { rules: { width: 5, height: 5, fleet: [2, 1] } },
      fleetOf('A1-A2 C3'),
      fleetOf(fleet),
    );
    for (const [seat, label] of [
      [0, 'E5'],
      [1, 'A1'],
      [0, 'C3'],
    ])
      table.fire(seat, label);
    return table.game.events.map(({ commitment, ...event }) => event);
  });
  expect(here).toHaveLength(9);
  expect(here).toEqual(there);
});
