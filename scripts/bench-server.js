import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { runNode, toolPath } from './steps/process.js';

/** The load's own full collections would be counted as slow answers, so it spends memory to put them off. */
const RARE_COLLECTIONS = ['--expose-gc', '--heap-growing-percent=3000', '--no-memory-reducer'];

ensureInstalled();
ensureBuilt(['server']);
const command = [toolPath('tsx'), ...RARE_COLLECTIONS, 'server/bench/main.ts', ...process.argv.slice(2)];
process.exitCode = runNode(command) ? 0 : 1;
