import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './process.js';

/**
 * Runs a `plouf` command in this very process, so that signals and the exit status are its own.
 * @param {string} command
 */
export async function launch(command) {
  process.argv.splice(2, 0, command);
  await import(pathToFileURL(join(ROOT, 'dist', 'server', 'cli.js')).href);
}
