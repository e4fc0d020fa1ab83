import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runPlaywright, runVitest } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
const unitPassed = runVitest('vitest.config.ts');
const browserPassed = await runPlaywright('e2e', ['--grep-invert', '@soak']);
process.exitCode = unitPassed && browserPassed ? 0 : 1;
