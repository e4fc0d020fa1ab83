import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, run, runNode, toolPath } from './process.js';

/** It opens a page for less than half the CPU of the whole browser, which builds a window around each. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'msedge',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  ['Google', 'Chrome', 'Application', 'chrome.exe'],
  ['Microsoft', 'Edge', 'Application', 'msedge.exe'],
];

/**
 * Where a browser of the Chromium family may be: on PATH, then in its usual place.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function usualPlaces(platform, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = platform === 'win32' ? '.exe' : '';
  const places = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command + ending)));
  if (platform === 'darwin') {
    for (const folder of ['/Applications', join(homedir(), 'Applications')]) {
      places.push(...MAC_APPS.map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)));
    }
  }
  if (platform === 'win32') {
    for (const folder of [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]) {
      if (folder) places.push(...WINDOWS_APPS.map((parts) => join(folder, ...parts)));
    }
  }
  return places;
}

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(process.platform, process.env), chromium.executablePath()].find(existsSync);
}

/** @returns {boolean} whether it succeeded */
function installSystemPackage() {
  if (process.getuid?.() !== 0) return false;
  console.error(`Installing the system’s ${HEADLESS_SHELL} package…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return (
    run('apt-get', ['update', '-qq'], options) &&
    run('apt-get', ['install', '-y', '-qq', HEADLESS_SHELL], options)
  );
}

/**
 * The browser for the tests, installed if there is none.
 * @returns {Promise<string>} its path
 */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH names no file: ${chosen}`);
  const found = await findChromium();
  if (found) return found;
  console.error('No Chromium, Chrome or Edge was found. Downloading Playwright’s Chromium…');
  const download = [toolPath('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium'];
  if (!runNode(download, { timeout: 300_000 })) installSystemPackage();
  return (
    (await findChromium()) ??
    fail(
      'The browser tests need Chromium. Run "npx playwright install --with-deps chromium", or set CHROMIUM_PATH.',
    )
  );
}
