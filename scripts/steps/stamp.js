import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './process.js';

const NOT_SHIPPED = /^(node_modules|testing|bench|test)$|\.test\.\w+$/;

/**
 * @param {string} path from the project's root
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SHIPPED.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Remembers what an output was made from. It goes by content, since a checkout or a copy changes file dates.
 * @param {string} name
 * @param {string[]} inputs files and folders, from the project's root
 * @returns {{ fresh: boolean, write: () => void }}
 */
export function stampOf(name, inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest('hex');
  const path = join(ROOT, name);
  return {
    fresh: existsSync(path) && readFileSync(path, 'utf8') === digest,
    write() {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, digest);
    },
  };
}
