import { cleanLine, cleanName, MAX_NAME_LENGTH } from '@plouf/shared';
import { isCapitals, type NameColumns } from './pasted-table.ts';

/** How much of the family name is kept: its initial, nothing, or all. Namesakes get what tells them apart. */
export const NAME_STYLES = ['initial', 'first', 'full'] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

export type Person = { first: string; family: string };

/** A whole name has its family name before a comma, or in capitals, or else where `familyLeads` says. */
function splitName(whole: string, familyLeads: boolean): Person {
  const [, before, after] = /^([^,]+),\s*(.+)$/.exec(whole) ?? [];
  if (before && after) return { first: after, family: before };
  const words = whole.split(' ');
  const small = words.filter((word) => !isCapitals(word) && !/^\p{Ll}{2,3}$/u.test(word));
  if (words.some(isCapitals) && small.length > 0)
    return { first: small.join(' '), family: words.filter((word) => !small.includes(word)).join(' ') };
  const first = (familyLeads ? words.pop() : words.shift()) ?? '';
  return words.every((word) => /^\p{L}/u.test(word))
    ? { first, family: words.join(' ') }
    : { first: whole, family: '' };
}

export function personOf(row: string[], { first, family }: NameColumns, familyLeads = false): Person {
  if (family === null) return splitName(row[first] ?? '', familyLeads);
  const [given = '', surname = ''] = [row[first], row[family]];
  return given ? { first: given, family: surname } : { first: surname, family: '' };
}

function withLetters({ first, family }: Person, count: number): string {
  const letters = Array.from(family);
  if (count === 0 || letters.length === 0) return cleanName(first);
  if (count >= letters.length) return cleanName(`${first} ${family}`);
  const start = family.replace(/^\P{L}+/u, '');
  const [initial = '', ...rest] = Array.from(start).slice(0, count);
  const short = ` ${initial.toUpperCase()}${rest.join('').toLowerCase().trim()}.`;
  return cleanName(cleanLine(first, Math.max(1, MAX_NAME_LENGTH - short.length)) + short);
}

const same = new Intl.Collator('en', { sensitivity: 'base' });
export const isSameName = (a: string, b: string): boolean => same.compare(a, b) === 0;

/** A different name for each person, with no more of the family name than the style and their namesakes need. */
export function shortNames(people: readonly Person[], style: NameStyle): string[] {
  const least = { first: 0, initial: 1, full: Infinity }[style];
  const given: string[] = [];
  for (const person of people) {
    const namesakes = people.filter(
      ({ first, family }) => isSameName(first, person.first) && !isSameName(family, person.family),
    );
    const clashes = (count: number): boolean =>
      namesakes.some((other) => isSameName(withLetters(other, count), withLetters(person, count)));
    let count = least;
    while (count < MAX_NAME_LENGTH && clashes(count)) count++;
    const short = withLetters(person, count);
    let name = short;
    for (let twin = 2; given.some((each) => isSameName(each, name)); twin++)
      name = `${cleanLine(short, MAX_NAME_LENGTH - ` ${twin}`.length)} ${twin}`;
    given.push(name);
  }
  return given;
}
