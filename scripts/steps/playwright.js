import { ensureChromium } from './chromium.js';
import { runNode, toolPath } from './process.js';

/**
 * @param {string} folder where the configuration is
 * @param {string[]} [args]
 * @returns {Promise<boolean>} whether all passed
 */
export async function runPlaywright(folder, args = []) {
  const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
  return runNode([toolPath('@playwright/test', 'playwright'), 'test', '--config', folder, ...args], { env });
}
