import { readFileSync } from 'node:fs';
import { PHONE } from '../support/browser.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, cell, enemy, fire, headline } from '../support/play.ts';
import { Scene } from '../support/scenes.ts';

test.use({ sharesServer: true });

/** Notes every headline, animation and vibration from now on. */
function takeNotes(): void {
  const notes = (window.notes = { headlines: [], animations: new Set(), vibrations: 0 });
  navigator.vibrate = () => Boolean(++notes.vibrations);
  new MutationObserver(() => {
    const text = document.querySelector('h1').textContent.trim();
    if (notes.headlines.at(-1) !== text) notes.headlines.push(text);
    for (const { animationName = 'jolt' } of document.getAnimations())
      notes.animations.add(animationName.split('-').at(-1));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}
const notesOf = (page) =>
  page.evaluate(() => ({ ...window.notes, animations: [...window.notes.animations] }));

test('the winning shot has its moment, then a card whose picture is saved over plain HTTP', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  await scene.fire('A1', 'E5', 'B1', 'A1', 'C1', 'D4', 'E5', 'B1', 'A3', 'C3');
  const page = await visit(scene.link, { ...PHONE, reducedMotion: 'no-preference' });
  const still = await visit(scene.link);
  for (const each of [page, still]) {
    await expect(enemy(each)).toBeVisible();
    await headline(each).click();
    await each.evaluate(takeNotes);
  }
  await fire(page, 'B3');

  const card = page.getByRole('region', { name: 'Custom 5 × 5' });
  await expect(card.getByRole('definition')).toHaveText(['6 shots', /^\d+ shots/]);
  await expect(card).toContainText(/You aimed .* the Admiral: aim cost/);
  await expect(button(page, 'Rematch')).toBeInViewport({ ratio: 1 });
  expect(await notesOf(page)).toMatchObject({
    headlines: expect.arrayContaining(['Sunk!', 'Victory!']),
    animations: expect.arrayContaining(['fall', 'list', 'stamp', 'jolt']),
    vibrations: 1,
  });
  await expect(headline(still)).toHaveText('Victory!');
  expect(await notesOf(still)).toEqual({ headlines: ['Sunk!', 'Victory!'], animations: [], vibrations: 0 });

  await button(page, 'Picture').click();
  await expect(page.getByRole('img', { name: /^Anne sank Bob’s fleet/ })).toBeVisible();
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save the picture' }).click();
  const download = await downloading;
  const png = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe(`plouf-${scene.room}.png`);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1080,
    1350,
  ]);
});

/** Does what Chrome does to translate a page, into capitals. */
function translate(): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    ({ data, parentElement }) => data.trim() && !parentElement.closest('font, svg'),
  )) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
    text.before(font);
    text.remove();
  }
}

test('a page that the browser translates follows the game, and can be turned back', async ({
  visit,
  server,
}) => {
  const scene = await Scene.duel(server);
  const page = await visit(scene.link);
  await expect(headline(page)).toHaveText('Your turn');
  await page.evaluate(translate);
  await expect(headline(page)).toHaveText('YOUR TURN');
  await page.getByRole('textbox').fill('a1');
  await button(page, 'Fire at A1').click();
  await expect(headline(page)).toHaveText('Bob’s turn');

  await page.evaluate(translate);
  await page.evaluate(() => {
    for (const font of document.querySelectorAll(':not(font) > font')) font.replaceWith(font.textContent);
  });
  await expect(headline(page)).toHaveText('Bob’s turn');

  await page.evaluate(translate);
  await scene.rival.must('game:resign', { room: scene.room });
  await expect(headline(page)).toHaveText('Victory!');
  await expect(page.getByRole('main')).not.toContainText('BOB’S TURN');
});

test('in forced colours there is a grid, and marks stand out from the water', async ({ visit, server }) => {
  const scene = await Scene.duel(server);
  await scene.fire('A1', 'E5', 'E5');
  const page = await visit(scene.link, { forcedColors: 'active', colorScheme: 'dark' });
  await expect(cell(enemy(page), 'C3')).toHaveCSS('box-shadow', /inset/);
  await expect(page.locator('.sea .sea').first()).toHaveCSS('background-image', /rgb\(0, 0, 0\)/);
  await expect(page.locator('g.miss').first()).toHaveCSS('stroke', 'rgb(255, 255, 255)');
  await expect(page.locator('g.hit path').first()).toHaveCSS('fill', 'rgb(255, 255, 0)');

  await scene.rival.must('game:resign', { room: scene.room });
  await button(page, 'Review').click();
  const chosen = page.locator('label', { has: page.getByRole('radio', { checked: true }) });
  await expect(chosen).toHaveCSS('color', 'rgb(255, 255, 255)');
});
