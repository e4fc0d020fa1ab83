import { ensureBuilt } from './steps/build.js';
import { ensureChromium } from './steps/chromium.js';
import { ensureInstalled } from './steps/install.js';
import { runNode, toolPath } from './steps/process.js';

ensureInstalled();
ensureBuilt();
const unitPassed = runNode([toolPath('vitest'), 'run']);
const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
const browserPassed = runNode([toolPath('@playwright/test', 'playwright'), 'test', '--config', 'e2e'], {
  env,
});
process.exitCode = unitPassed && browserPassed ? 0 : 1;
