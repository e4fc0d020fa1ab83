import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['server/test/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
});
