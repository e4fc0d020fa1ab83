import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

export default defineConfig({
  ...tests,
  projects: undefined,
  testMatch: '*.pictures.ts',
  outputDir: '../test-results/pictures',
});
