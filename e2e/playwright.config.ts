import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './support/browser.ts';

export default defineConfig({
  projects: [
    { name: 'game', testDir: 'game' },
    { name: 'hosting', testDir: 'hosting' },
  ],
  testMatch: '*.spec.ts',
  outputDir: 'test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A time-out only catches a hang: no test here is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: LAUNCH_OPTIONS, actionTimeout: 30_000 },
});
