import { gzipAsync } from '@gfx/zopfli';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const COMPRESSIBLE = /\.(js|css|svg|webmanifest)$/;

export type Budget = {
  bytes: number;
  /** Each way to the first shot, as the names of the chunks that it loads. */
  ways: string[][];
};

/** These chunks' files, with all that they import. */
function filesOf(bundle: Rolldown.OutputBundle, names: string[]): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set<string>();
  for (const name of names) {
    const chunk = chunks.find((each) => each.name === name);
    if (!chunk) throw new Error(`The size budget names a chunk that was not built: ${name}`);
    files.add(chunk.fileName);
  }
  for (const name of files) {
    const chunk = chunks.find((each) => each.fileName === name);
    for (const needed of [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])])
      files.add(needed);
  }
  return files;
}

/** Writes a gzip and a Brotli copy beside a file, and gives the size of the first. */
async function precompress(path: string): Promise<number> {
  const content = readFileSync(path);
  const zipped = await gzipAsync(content, { numiterations: 5 });
  writeFileSync(`${path}.gz`, zipped);
  writeFileSync(`${path}.br`, brotliCompressSync(content));
  return zipped.length;
}

/**
 * Precompresses the build, and fails it if a way to the first shot is over budget. The budget counts gzip,
 * since browsers do not ask for Brotli over plain HTTP.
 */
export function delivery(budget: Budget): Plugin {
  return {
    name: 'plouf-delivery',
    async writeBundle({ dir = '' }, bundle) {
      const sizes = new Map<string, number>();
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (COMPRESSIBLE.test(name)) sizes.set(join(dir, name), await precompress(join(dir, name)));
      }
      const weigh = (way: string[]): number =>
        [...filesOf(bundle, way)].reduce((sum, name) => sum + (sizes.get(join(dir, name)) ?? Infinity), 0);
      const bytes = Math.max(...budget.ways.map(weigh));
      const report = `At most ${bytes} bytes of script and style come before the first shot; the budget is ${budget.bytes}.`;
      if (bytes > budget.bytes) this.error(report);
      this.info(report);
    },
  };
}
