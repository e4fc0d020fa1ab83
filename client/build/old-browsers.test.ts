import { readdirSync, readFileSync } from 'node:fs';
import css from '@eslint/css';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';

const ASSETS = new URL('../../dist/client/assets/', import.meta.url);

/** What every engine had in 2021 is in all of our oldest browsers. Anything later must be listed here. */
const BASELINE = {
  available: 2021,
  // Safari 15 skips a container query, so one may only refine a layout. Its units would void a declaration.
  // Without `@page`, paper keeps the browser's own margins.
  allowAtRules: ['layer', 'container', 'page'],
  allowSelectors: ['has', 'focus-visible', 'backdrop', 'modal', 'marker', 'selection'],
  allowUnits: ['svh', 'svw', 'dvh', 'dvw', 'lvh'],
  allowProperties: [
    // In all of them.
    ...['translate', 'rotate', 'scale', 'color-scheme', 'accent-color', 'appearance', 'contain', 'outline'],
    // Prefixed by the build.
    ...['user-select', 'text-size-adjust', 'backdrop-filter', 'mask', 'hyphens', 'print-color-adjust'],
    // Embellishments: a game plays without them.
    ...['text-wrap', 'scrollbar-width', 'overscroll-behavior', 'forced-color-adjust', 'paint-order'],
    ...['resize', 'container', 'container-type', 'container-name'],
  ],
  allowPropertyValues: {
    'overflow-wrap': ['anywhere'],
    // Without it, very large text may scroll sideways.
    'overflow-x': ['clip'],
    // Grids have always had these.
    ...Object.fromEntries(
      ['align-content', 'align-items', 'align-self'].map((property) => [property, ['start', 'end']]),
    ),
  },
  allowMediaConditions: ['forced-colors', 'prefers-contrast'],
};

function tooRecent(text: string): string[] {
  const rules: Linter.RulesRecord = { 'css/use-baseline': ['error', BASELINE] };
  const config = { plugins: { css }, language: 'css/css', languageOptions: { tolerant: true }, rules };
  return [...new Set(new Linter().verify(text, config).map(({ message }) => message))];
}

test.each([
  'a { width: 10cqw }',
  '@scope (a) { b { top: 0 } }',
  'a { color: color-mix(in srgb, red, blue) }',
  'a { color: light-dark(red, blue) }',
  'a { grid-template-rows: subgrid }',
])('%s is too recent for Safari 15', (text) => expect(tooRecent(text)).not.toEqual([]));

test('the built styles need nothing that the oldest browsers lack, outside @supports', () => {
  const sheets = readdirSync(ASSETS).filter((name) => name.endsWith('.css'));
  expect(sheets).not.toEqual([]);
  const found = sheets.flatMap((name) =>
    tooRecent(readFileSync(new URL(name, ASSETS), 'utf8')).map((message) => `${name}: ${message}`),
  );
  expect(found).toEqual([]);
});
