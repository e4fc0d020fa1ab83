// npm runs this after an install in a checkout, before packing, and when Plouf is installed from git.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled, installStamp } from './steps/install.js';
import { ROOT } from './steps/process.js';

const justInstalled = ['install', 'ci'].includes(process.env.npm_command ?? '');
if (justInstalled && existsSync(join(ROOT, 'node_modules', 'vite'))) installStamp().write();
ensureInstalled();
ensureBuilt();
