import { readFileSync } from 'node:fs';
import type { Language } from '@plouf/shared';
import { minifySync, type Plugin } from 'vite';
import { startUp as en } from '../src/text/en/start-up.ts';
import { startUp as fr } from '../src/text/fr/start-up.ts';

const GUARD = new URL('../src/start-up/guard.js', import.meta.url);
const WORDS = Object.entries({ en, fr } satisfies Record<Language, unknown>);

/** In the page from its first byte, so that no failure can leave it empty. The guard picks the line to show. */
function notice(browsers: string): string {
  const lines = WORDS.flatMap(([language, words]) => [
    `<p lang="${language}" class="loading">${words.loading}</p>`,
    `<p lang="${language}" class="failed" hidden>${words.failed} <button class="button main">${words.reload}</button></p>`,
    `<p lang="${language}" class="too-old" hidden>${words.tooOld(browsers)}</p>`,
  ]);
  const noScript = WORDS.map(([, words]) => words.noScript).join(' ');
  return `<div id="start-up" aria-live="polite"><noscript>${noScript}</noscript>${lines.join('')}</div>`;
}

/** Writes the notice into the page, and adds its guard as a classic script, which Vite does not bundle. */
export function startUp(browsers: string): Plugin {
  let source = '/src/start-up/guard.js';
  return {
    name: 'plouf-start-up',
    renderStart() {
      const { code } = minifySync('guard.js', readFileSync(GUARD, 'utf8'), { compress: false });
      source = `./${this.getFileName(this.emitFile({ type: 'asset', name: 'guard.js', source: code }))}`;
    },
    transformIndexHtml: (html) =>
      html
        .replace('</title>', `</title><script src="${source}"></script>`)
        .replace('<body>', `<body>${notice(browsers)}`),
  };
}
