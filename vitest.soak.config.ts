import { defineConfig } from 'vitest/config';
import quick from './vitest.config.ts';

export default defineConfig({
  plugins: quick.plugins,
  test: {
    ...quick.test,
    include: ['{shared,server,client}/**/*.soak.test.ts'],
    exclude: ['**/node_modules/**'],
    testTimeout: 300_000,
  },
});
