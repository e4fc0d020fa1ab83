import { defineConfig } from 'vite';
import root from '../package.json' with { type: 'json' };

export default defineConfig({
  // An installed `plouf` finds only the root package's dependencies, so everything else is bundled.
  ssr: { noExternal: true, external: Object.keys(root.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        worker: 'src/workers/worker.ts',
        sqlite: 'src/store/sqlite/thread.ts',
      },
      // Every chunk lies beside the entries, since the server finds its worker and the client from its own place.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
