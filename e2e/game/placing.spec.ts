import type { Page } from '@playwright/test';
import { formatShips } from '@plouf/shared';
import { fleetOf } from '@plouf/shared/testing';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  ANSWERED,
  button,
  cell,
  cellsLike,
  enemy,
  headline,
  own,
  OVER,
  playOn,
  toast,
} from '../support/play.ts';
import { as, Client } from '../support/scenes.ts';

test.use({ sharesServer: true });

const EXPRESS = { width: 5, height: 5 };
const ships = (page: Page, length = '') => cellsLike(own(page), new RegExp(`ship of length ${length}`));

/** Opens the placing screen with a known fleet, through the draft that a reload brings back. */
async function placing({ visit, server }, rules, fleet, device = {}) {
  const player = new Client(server);
  const room = await player.create({ mode: 'computer', level: 'easy', rules });
  const page = await visit(as(player, `r/${room}`), device);
  await expect(button(page, 'Ready')).toBeEnabled();
  await page.evaluate((draft) => history.replaceState({ draft }, ''), fleetOf(fleet));
  await page.reload();
  return { page, stored: async () => formatShips((await player.must('room:join', { room })).snapshot.fleet) };
}

async function centre(page: Page, label: string) {
  const { x, y, width, height } = await cell(own(page), label).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a prescribed 5 x 5 layout is arranged, and the whole game played, by touch alone on a phone @soak', async ({
  visit,
  server,
}) => {
  const { page, stored } = await placing({ visit, server }, EXPRESS, 'A1-D1 A2-C2 A3-C3 A4-B4 A5-B5', PHONE);
  const tap = async (labels: string) => {
    for (const label of labels.split(' ')) await cell(own(page), label).tap();
  };
  // Turned on the top border about its last cell, the 4 is pushed back onto the grid.
  await tap('D1 D1');
  expect(await ships(page, '4')).toEqual(['D1', 'D2', 'D3', 'D4']);
  await tap('D1 E2');
  await tap('A2 A2');
  await expect(button(page, 'Ready')).toBeDisabled();
  await expect(button(page, 'Ready')).toHaveAccessibleDescription('Two ships overlap.');
  await tap('A2 A1 C3 E1 B5 D5 B4 C3');
  await button(page, 'Rotate').tap();
  await button(page, 'Ready').tap();
  await expect(enemy(page)).toBeVisible();
  expect(await stored()).toBe(formatShips(fleetOf('A1-A3 C1-E1 E2-E5 C2-C3 C5-D5')));

  await playOn([page], {
    async shoot(_, label) {
      await cell(enemy(page), label).tap();
      await expect(cell(enemy(page), label)).toHaveAccessibleName(ANSWERED);
    },
  });
  await expect(headline(page)).toHaveText(OVER);
});

test('dragging a ship with a finger moves it, whatever a second finger does, and never scrolls the page, while open water still scrolls', async ({
  visit,
  server,
}) => {
  const { page } = await placing({ visit, server }, { ...EXPRESS, fleet: [3] }, 'A5-C5', PHONE);
  const touch = await page.context().newCDPSession(page);
  async function swipe(from: string, to: string, secondFinger?: string) {
    const [start, end] = [await centre(page, from), await centre(page, to)];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (let step = 1; step <= 10; step++) {
      const point = {
        x: start.x + ((end.x - start.x) * step) / 10,
        y: start.y + ((end.y - start.y) * step) / 10,
      };
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      if (step !== 3 || !secondFinger) continue;
      const second = { ...(await centre(page, secondFinger)), id: 1 };
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ ...point, id: 0 }, second],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe('B5', 'C2', 'E5');
  await expect.poll(() => ships(page)).toEqual(['B2', 'C2', 'D2']);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipe('A5', 'A1');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a mouse drags and shuffles, ships that may not touch conflict, and a reload keeps the draft', async ({
  visit,
  server,
}) => {
  const { page } = await placing(
    { visit, server },
    { width: 9, height: 9, fleet: [4, 3, 2], touching: false },
    'A1-D1 A5-C5 H8-H9',
  );
  await cell(own(page), 'B5').dragTo(cell(own(page), 'F2'));
  expect(await cellsLike(own(page), /in conflict/)).toEqual(['A1', 'B1', 'C1', 'D1', 'E2', 'F2', 'G2']);
  await expect(button(page, 'Ready')).toHaveAccessibleDescription(
    'Two ships touch, which these rules forbid.',
  );
  await cell(own(page), 'H8').click();
  await button(page, 'Rotate').click();
  for (const label of ['E2', 'E4']) await cell(own(page), label).click();
  expect([await ships(page, '2'), await ships(page, '3')].join(' ')).toBe('H8,I8 E4,F4,G4');
  await button(page, 'Shuffle').click();
  await expect(button(page, 'Ready')).toBeEnabled();
  const shuffled = await ships(page);
  await page.reload();
  expect(await ships(page)).toEqual(shuffled);
});

test('a ship longer than the grid is tall says that it cannot turn', async ({ visit, server }) => {
  const { page } = await placing({ visit, server }, { width: 7, height: 4, fleet: [5] }, 'A1-E1');
  await button(page, 'Rotate').click();
  await expect(toast(page)).toHaveText('This ship is too long to rotate on this grid.');
  expect(await ships(page)).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);
});

test('the keyboard picks a ship up, carries it, turns it and puts it down', async ({ visit, server }) => {
  const { page, stored } = await placing({ visit, server }, { ...EXPRESS, fleet: [3, 2] }, 'A1-C1 A5-B5');
  await cell(own(page), 'A1').focus();
  for (const key of ['Enter', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'r', 'Enter'])
    await page.keyboard.press(key);
  await expect(cell(own(page), 'C2')).toBeFocused();
  await expect(page.getByRole('log')).toContainText('Ship of length 3 put down on C2–C4.');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(enemy(page)).toBeVisible();
  expect(await stored()).toBe(formatShips(fleetOf('C2-C4 A5-B5')));
});
