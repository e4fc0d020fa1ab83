import { join } from 'node:path';
import { ROOT } from '../../server/test/support/machine.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { test } from '../support/fixtures.ts';
import { tour } from '../support/tour.ts';

const SCROLLING =
  /home|rules|invitation|searching|review|games|help|class|lesson|daily|puzzle|door|room-full/;

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ['light', 'dark']) {
    for (const locale of ['en', 'fr']) {
      const variant = `${name}-${colorScheme}-${locale}`;
      test(`every screen: ${variant}`, async ({ visit, server, excused }) => {
        test.slow();
        excused.push(/404/);
        await tour(server, await visit('', { ...device, colorScheme, locale }), async (screen, page) => {
          const path = join(ROOT, 'e2e', 'test-results', 'screens', variant, `${screen}.png`);
          await page.screenshot({ path, fullPage: SCROLLING.test(screen) });
        });
      });
    }
  }
}
