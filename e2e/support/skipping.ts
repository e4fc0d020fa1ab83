import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../../server/test/support/machine.ts';
import { test as base } from './fixtures.ts';

const PRELOAD = fileURLToPath(new URL('./time-travel.cjs', import.meta.url));

function setSkipped(file: string, ms: number): void {
  writeFileSync(`${file}.next`, String(ms));
  renameSync(`${file}.next`, file);
}

/** `skip` lets time pass on the server while a page sleeps, and wakes the page. */
export const test = base.extend({
  settings: async ({ browserName: _ }, use) => {
    const SKIPPED_MS_FILE = join(scratchFolder(), 'skipped');
    setSkipped(SKIPPED_MS_FILE, 0);
    await use({ SKIPPED_MS_FILE, NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` });
  },
  skip: async ({ settings }, use) => {
    await use(async (page, seconds) => {
      setSkipped(settings.SKIPPED_MS_FILE, seconds * 1000);
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    });
  },
});
