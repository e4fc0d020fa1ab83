// Whole games in Firefox and in WebKit, as Debian packages them.
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runVitest } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
process.exitCode = runVitest('e2e/engines/vitest.config.ts') ? 0 : 1;
