import { expect, test } from 'vitest';
import { separatorFor } from './separator.ts';

test.each([
  ['en-GB en-US es-MX ja', 'comma'],
  ['fr fr-CA de-DE de es-ES pt-BR en-DE en-ZA de-CH fr-CH it-CH', 'semicolon'],
])('spreadsheets in %s take a %s between columns', (locales, separator) => {
  expect(locales.split(' ').filter((locale) => separatorFor(locale) !== separator)).toEqual([]);
});
