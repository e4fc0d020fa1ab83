import { ensureBuilt } from './steps/build.js';
import { ensureChromium } from './steps/chromium.js';
import { ensureInstalled } from './steps/install.js';
import { runNode, toolPath } from './steps/process.js';

ensureInstalled();
ensureBuilt();
const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
const serversPassed = runNode([toolPath('vitest'), 'run', '--config', 'server/vitest.cluster.config.ts']);
const playwright = toolPath('@playwright/test', 'playwright');
const browserPassed = runNode([playwright, 'test', '--config', 'e2e/hosting/cluster.config.ts'], { env });
process.exitCode = serversPassed && browserPassed ? 0 : 1;
