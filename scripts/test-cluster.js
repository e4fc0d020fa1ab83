import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runPlaywright, runVitest } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
const serversPassed = runVitest('server/vitest.cluster.config.ts');
const browserPassed = await runPlaywright('e2e/hosting/cluster.config.ts');
process.exitCode = serversPassed && browserPassed ? 0 : 1;
