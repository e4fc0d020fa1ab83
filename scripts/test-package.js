// Installs the tarball, or with the argument `git` the last commit, in an empty folder, and plays on it.
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runVitest } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
const env = { PLOUF_TEST_SOURCE: process.argv[2] ?? 'tarball' };
process.exitCode = runVitest('server/vitest.package.config.ts', env) ? 0 : 1;
