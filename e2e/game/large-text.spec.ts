import { test, expect } from '../support/fixtures.ts';
import { LONG_NAMES, tour } from '../support/tour.ts';

/** Empty if the page is no wider than its window. Otherwise its width, and the last things that stick out. */
async function findSidewaysScroll(): Promise<string[]> {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const out = [...document.querySelectorAll('body *:not(svg *, [role="grid"] *)')].filter(
    (element) => element.getBoundingClientRect().right > clientWidth + 1,
  );
  return [`${scrollWidth} px`, ...out.slice(-3).map((element) => element.outerHTML.slice(0, 90))];
}

test('with text at 200% on a 360 px phone, no screen scrolls sideways @soak', async ({
  visit,
  server,
  excused,
}) => {
  test.slow();
  excused.push(/404/);
  const page = await visit('', { locale: 'fr', viewport: { width: 360, height: 640 } });
  const browser = await page.context().newCDPSession(page);
  /** Media queries follow the browser's own setting, and not a user's style sheet. */
  const ways = {
    setting: (size) => browser.send('Page.setFontSizes', { fontSizes: { standard: size } }),
    style: (size) =>
      page.evaluate((value) => (document.documentElement.style.fontSize = value), size > 16 ? '200%' : ''),
  };
  const found = [];
  async function check(screen) {
    for (const [way, resize] of Object.entries(ways)) {
      await resize(32);
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      found.push(...(await page.evaluate(findSidewaysScroll)).map((what) => `${screen}, ${way}: ${what}`));
      await resize(16);
    }
  }
  await tour(server, page, check, LONG_NAMES);
  expect(found).toEqual([]);
});
