// The long runs, the faults and the sweeps over every screen, which `npm test` leaves out.
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runPlaywright, runVitest } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
const unitPassed = runVitest('vitest.soak.config.ts');
const browserPassed = await runPlaywright('e2e', ['--grep', '@soak']);
process.exitCode = unitPassed && browserPassed ? 0 : 1;
