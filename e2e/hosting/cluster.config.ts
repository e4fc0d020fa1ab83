import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  projects: undefined,
  testMatch: '*.cluster.ts',
  outputDir: '../test-results',
});
