import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runPlaywright } from './steps/tests.js';

ensureInstalled();
ensureBuilt();
process.exitCode = (await runPlaywright('e2e/pictures', process.argv.slice(2))) ? 0 : 1;
