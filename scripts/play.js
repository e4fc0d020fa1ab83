import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { launch } from './steps/launch.js';

ensureInstalled();
ensureBuilt(['server']);
await launch('play');
