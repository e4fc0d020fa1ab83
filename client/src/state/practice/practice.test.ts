import { allCells, hasCell } from '@plouf/shared';
import { makePuzzle } from '@plouf/shared/puzzle';
import { fleetOf, Table } from '@plouf/shared/testing';
import { describe, expect, test, vi } from 'vitest';
import { tellHint } from '../../text/puzzle.ts';
import { storedRooms } from '../device/stored-room.ts';
import { isDoneToday } from '../session/today.ts';
import { pass, solve, testPage } from '../testing/page.ts';
import { parsePuzzleAddress, puzzlePath } from './puzzle-address.ts';
import { Solving } from './solving.svelte.ts';
import { Studies } from './studies.svelte.ts';
import { Training } from './training.svelte.ts';

const DAY_MS = 86_400_000;

describe('a puzzle', () => {
  const puzzle = {
    width: 4,
    height: 2,
    fleet: [3],
    rows: [3, 0],
    columns: [1, 1, 1, 0],
    hints: [{ x: 0, y: 0, piece: 'left' }],
  };
  const drawn = (solving) =>
    allCells(puzzle)
      .map((cell) => solving.fillOf(cell)[0])
      .join('');

  test('takes taps, quick drags and floods, each undone as one, and is saved at each', () => {
    const save = vi.fn();
    const solving = new Solving({ puzzle, marks: [] }, save, solve);
    solving.cycle({ x: 0, y: 0 });
    expect([solving.flood({ axis: 'row', index: 0 }), solving.flood({ axis: 'row', index: 1 })]).toEqual([
      false,
      true,
    ]);
    solving.startStroke({ x: 0, y: 0 });
    solving.strokeTo({ x: 3, y: 0 });
    expect([drawn(solving), solving.progress.rows[0]]).toEqual(['sssswwww', 'broken']);
    solving.cycle({ x: 3, y: 0 });
    expect(solving.progress.solved).toBe(true);
    for (let steps = 0; steps < 2; steps++) solving.undo();
    expect(drawn(new Solving(save.mock.lastCall[0], save, solve))).toBe('sooowwww');
  });

  test('has a sentence for every hint of a hard one, which names no unknown place', async () => {
    await testPage();
    const hard = makePuzzle({ size: 10, level: 'hard' }, 'words');
    const solving = new Solving({ puzzle: hard, marks: [] }, vi.fn(), solve);
    while (!solving.progress.solved) {
      await solving.askHint();
      if (solving.hint)
        expect(tellHint(hard, solving.hint)).toMatch(/^[A-Z](?!.*(undefined| {2}| of 0\b.*ship))[^]*[.?]$/);
    }
  });

  test.each([
    ['', 'day=2027-01-02'],
    ['?day=2026-12-25.', 'day=2026-12-25'],
    ['?day=2026-02-31', 'day=2027-01-02'],
    ['?SIZE=6&level=Hard&seed=ab12)', 'size=6&level=hard&seed=ab12'],
    ['?size=7&level=hard&seed=x', 'day=2027-01-02'],
  ])('at "%s" is the one at "%s"', (search, query) => {
    expect(puzzlePath(parsePuzzleAddress(search, '2027-01-02'))).toBe(`puzzle?${query}`);
  });
});

/** A player who has swept a fleet of upright ships in reading order, on the device. */
async function afterCarelessGame() {
  const page = await testPage();
  const table = new Table(
    { mode: 'solo', rules: { width: 7, height: 7, fleet: [4, 3, 2] } },
    fleetOf('A1-A4 D3-D5 G5-G6'),
  );
  for (const cell of allCells(table.game.rules)) table.play(0, { cells: [cell] });
  await storedRooms(page.database).put('L1', { events: table.game.events });
  const listed = [{ room: 'L1', seat: 0, phase: 'ended', rules: table.game.rules, createdAt: 1 }];
  const services = { ...page.services, solve: vi.fn(solve) };
  const studies = new Studies(services, new AbortController().signal);
  await studies.catchUp([...listed, { ...listed[0], room: 'LL2' }, { ...listed[0], room: 'L3' }]);
  return { ...page, services, studies, listed };
}

test('a game is reviewed once, and one of two players or with no record is passed over', async () => {
  const { services, studies, listed } = await afterCarelessGame();
  const again = new Studies(services, new AbortController().signal);
  await again.catchUp(listed);
  expect([studies.games.length, studies.left, services.solve.mock.calls.length]).toEqual([1, 0, 1]);
  expect(again.games).toEqual(studies.games);
});

test('training starts from one’s own mistakes, turned, and brings back tomorrow only what was missed', async () => {
  const { services, studies, storage } = await afterCarelessGame();
  const training = new Training(services);
  await training.start(studies.games);
  const [missed] = training.tasks;
  expect([training.tasks.length, missed.own]).toEqual([10, true]);
  expect(missed.drill.shots).not.toEqual(studies.games[0].study.regrets[0].drill.shots);
  for (; training.task; training.rank++) {
    const { rules, good } = training.task.drill;
    await training.answer(
      training.task === missed ? allCells(rules).find((cell) => !hasCell(good, cell)) : good.at(-1),
    );
  }
  expect([training.results.filter(Boolean).length, isDoneToday(storage, 'train')]).toEqual([9, true]);

  const seen = training.tasks.map(({ id }) => id);
  async function returning(days) {
    await pass(days * DAY_MS);
    await training.start(studies.games);
    return training.tasks.map(({ id }) => id).filter((id) => seen.includes(id));
  }
  expect(await returning(0)).toEqual([]);
  expect(await returning(1)).toEqual([missed.id]);
  expect(await returning(2)).toHaveLength(6);
});
