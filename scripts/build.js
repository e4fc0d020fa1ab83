import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';

ensureInstalled();
ensureBuilt();
