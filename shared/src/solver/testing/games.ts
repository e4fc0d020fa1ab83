import fc from 'fast-check';
import {
  allCells,
  allowsPower,
  checkFit,
  hasCell,
  moveSeed,
  POWERS,
  randomFleet,
  REVEAL_RULES,
  seededRandom,
  shuffled,
  TURN_RULES,
  type GameEvent,
  type Level,
  type Move,
  type Rules,
} from '../../index.ts';
import { rulesOf, SALTS, Table } from '../../testing/index.ts';
import { chooseMove, positionOf, SOLVER_VERSION, type Position } from '../index.ts';

/** Any playable rules up to this size. */
export function anyRules(side: number, ships: number): fc.Arbitrary<Rules> {
  const upTo = (max: number) => fc.integer({ min: 1, max });
  return fc
    .record({
      width: upTo(side),
      height: upTo(side),
      fleet: fc.array(upTo(4), { minLength: 1, maxLength: ships, size: 'max' }),
      touching: fc.boolean(),
      turn: fc.constantFrom(...TURN_RULES),
      reveal: fc.constantFrom(...REVEAL_RULES),
      powers: fc.subarray([...POWERS]),
    })
    .map((rules) => ({ ...rules, powers: rules.powers.filter((power) => allowsPower(rules, power)) }))
    .map((rules) => rulesOf({ mode: 'computer', rules }))
    .filter((rules) => checkFit(rules).ok);
}

/** A whole game against the computer, judged by the engine. The first level plays the person's seat. */
export function playOut(
  rules: Rules,
  levels: [Level, Level],
  seed: string,
  watch?: (position: Position, move: Move, seat: number) => void,
): Table {
  const random = seededRandom(seed);
  const table = new Table({ mode: 'computer', rules, level: levels[1] }, randomFleet(rules, random));
  table.place(0, randomFleet(rules, random), random(2) === 0 ? 0 : 1);
  for (let seat = table.game.turn; seat !== null; seat = table.game.turn) {
    const position = positionOf(table.game, seat);
    const move = chooseMove(position, levels[seat], moveSeed(seat === 1 ? SALTS[1] : seed, table.game.move));
    watch?.(position, move, seat);
    const decision = table.play(seat, move, seat === 1 ? SOLVER_VERSION : undefined);
    if (!decision.ok) throw new Error(`${levels[seat]} was refused: ${decision.error.code}`);
  }
  return table;
}

/** A record as it comes out of a file, free to be altered. */
export const recordOf = ({ game }: Table) =>
  JSON.parse(JSON.stringify({ format: 1, room: 'K7M2QX', events: game.events }));

/** A person who fires anywhere, or plays like a level. Salvos need a rival, so the Captain fires back. */
export function gameBy(who: Level | 'random', rules: Rules, seed: string): GameEvent[] {
  const random = seededRandom(seed);
  const mode = rules.turn === 'salvo' ? 'computer' : 'solo';
  const table = new Table({ mode, rules }, randomFleet(rules, random));
  if (mode === 'computer') table.place(0, randomFleet(rules, random));
  for (let seat = table.game.turn; seat !== null; seat = table.game.turn) {
    const position = positionOf(table.game, seat);
    const player = seat === 0 ? who : 'normal';
    const untried = allCells(rules).filter((cell) => !hasCell(position.shots, cell));
    table.play(
      seat,
      player === 'random'
        ? { cells: shuffled(untried, random).slice(0, position.volley) }
        : chooseMove(position, player, moveSeed(seed, table.game.move)),
    );
  }
  return table.game.events;
}
