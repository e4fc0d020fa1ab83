import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runNode, toolPath } from './steps/process.js';

ensureInstalled();
ensureBuilt(['server']);
process.exitCode = runNode([toolPath('tsx'), 'server/bench/main.ts', ...process.argv.slice(2)]) ? 0 : 1;
