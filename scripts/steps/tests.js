import { ensureChromium } from './chromium.js';
import { runNode, toolPath } from './process.js';

/**
 * @param {string} config the configuration's file
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether all passed
 */
export function runVitest(config, env = {}) {
  return runNode([toolPath('vitest'), 'run', '--config', config], { env: { ...process.env, ...env } });
}

/**
 * @param {string} config the configuration's file or folder
 * @param {string[]} [args]
 * @returns {Promise<boolean>} whether all passed
 */
export async function runPlaywright(config, args = []) {
  const env = { ...process.env, CHROMIUM_PATH: await ensureChromium() };
  return runNode([toolPath('@playwright/test', 'playwright'), 'test', '--config', config, ...args], { env });
}
