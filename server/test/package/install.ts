import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { cleanUp, ROOT, scratchFolder } from '../support/machine.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    /** An empty project, in which Plouf has been installed. */
    project: string;
  }
}

function npm(cwd: string, ...args: string[]): void {
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args, '--loglevel=error'], { cwd });
}

/** The arguments of `npm install`. */
function sourceOf(kind: string | undefined): string[] {
  if (kind === 'git') return ['--allow-git=all', `git+${pathToFileURL(ROOT).href}`];
  if (kind !== 'tarball')
    throw new Error('Run this as `npm run test:package`, with `git` or nothing after it');
  const folder = scratchFolder();
  npm(ROOT, 'pack', '--pack-destination', folder);
  // With an empty cache and no network, anything that the tarball lacks fails the installation.
  return ['--offline', '--cache', scratchFolder(), join(folder, readdirSync(folder)[0]!)];
}

export default function install({ provide }: TestProject): () => Promise<void> {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--no-audit', '--no-fund', ...sourceOf(process.env.PLOUF_TEST_SOURCE));
  provide('project', project);
  return () => cleanUp();
}
