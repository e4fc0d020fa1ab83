import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runPlaywright } from './steps/playwright.js';
import { runNode, toolPath } from './steps/process.js';

ensureInstalled();
ensureBuilt();
const unitPassed = runNode([toolPath('vitest'), 'run']);
const browserPassed = await runPlaywright('e2e');
process.exitCode = unitPassed && browserPassed ? 0 : 1;
