import { fail, runNpm, SET_UP } from './process.js';
import { stampOf } from './stamp.js';

/** @returns {ReturnType<typeof stampOf>} */
export const installStamp = () => stampOf('node_modules/.plouf-stamp', ['package-lock.json']);

/** Installs the dependencies, unless those of this lockfile are in place. */
export function ensureInstalled() {
  const stamp = installStamp();
  if (stamp.fresh) return;
  console.error('Installing dependencies…');
  // The build needs the development tools even where NODE_ENV is production.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!runNpm(args, SET_UP))
    fail('The dependencies could not be installed. Check the network, then try again.');
  stamp.write();
}
