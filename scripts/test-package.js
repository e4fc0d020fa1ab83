// Installs the tarball, or with the argument `git` the last commit, in an empty folder, and plays on it.
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runNode, toolPath } from './steps/process.js';

ensureInstalled();
ensureBuilt();
const env = { ...process.env, PLOUF_TEST_SOURCE: process.argv[2] ?? 'tarball' };
const args = ['run', '--config', 'server/vitest.package.config.ts'];
process.exitCode = runNode([toolPath('vitest'), ...args], { env }) ? 0 : 1;
