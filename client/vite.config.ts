import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { LANGUAGES } from '../shared/src/text/language.ts';
import { delivery } from './build/delivery.ts';
import { startUp } from './build/start-up.ts';
import client from './package.json' with { type: 'json' };

/** The oldest browsers that can play. iOS has its own row, and the same Safari. */
const OLDEST = client.browserslist.map((entry) => entry.replace('_saf', ''));
const OLDEST_NAMES = OLDEST.filter((entry) => !entry.startsWith('ios'))
  .map((entry) => entry.replace(/^./, (initial) => initial.toUpperCase()))
  .join(', ');

/** What hosting a duel, joining one and the quick match each load, beyond the page and one language. */
const WAYS = ['QrCode', 'JoinScreen', 'Searching'];
const BUDGET = {
  bytes: 100_000,
  ways: LANGUAGES.flatMap((language) => WAYS.map((way) => ['index', language, way])),
};
/** Engine.IO's client bundles a third transport, which neither the page nor the server ever chooses. */
const noWebTransport: Plugin = {
  name: 'plouf-no-webtransport',
  load: (id) => (id.endsWith('/transports/webtransport.js') ? 'export class WT {}' : null),
};
/** Where `npm run dev` has started the game's server. */
const target = `http://127.0.0.1:${process.env.PLOUF_DEV_SERVER_PORT}`;

export default defineConfig({
  // Relative addresses let the server choose the base path, with no rebuild.
  base: './',
  plugins: [svelte(), startUp(OLDEST_NAMES), noWebTransport, delivery(BUDGET)],
  worker: { format: 'es' },
  build: {
    target: OLDEST.map((entry) => entry.replace(' ', '')),
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The names of every lazy chunk's imports would be listed in the first script, and count toward its budget.
    modulePreload: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Svelte's support for custom elements looks like a side effect, and would be shipped unused.
      treeshake: { moduleSideEffects: [{ test: /custom-element\.js$/, sideEffects: false }] },
    },
  },
  server: { proxy: { '/api': { target }, '/socket.io': { target, ws: true } } },
});
