import { expect, test } from 'vitest';
import { ClassList } from './class-list.svelte.ts';

function paste(text: string, changes: Partial<ClassList> = {}, members: string[] = []): ClassList {
  return Object.assign(new ClassList(() => members), { text }, changes);
}

test.each([
  ['a name a line', 'Léa Martin\nHugo Petit\nInès Roy'],
  ['empty lines, spaces and mixed line ends', '\uFEFF\r\n Léa\u00A0 Martin \r\n\r\nHugo Petit\rInès Roy\n\n'],
  ['numbers and bullets', '1. Léa Martin\n2) Hugo Petit\n• Inès Roy'],
  ['rules and fences', '```\nNom | Prénom\n--- | ---\nMartin | Léa\nPetit | Hugo\nRoy | Inès\n```'],
  ['family names in capitals', 'MARTIN Léa\nPETIT Hugo\nInès ROY'],
  ['a register', 'Martin, Léa\nPetit, Hugo\nRoy, Inès'],
  ['a register in quotes', 'Student,Grade\n"Martin, Léa",7\n"Petit, Hugo",7\n"Roy, Inès",7'],
  ['cells with no header', '1\tMARTIN\tLéa\tF\t5B\n2\tPETIT\tHugo\tM\t5B\n\t\t\t\t\n3\tROY\tInès\tF\t5B'],
  ['a class before the names', 'Bleue;Léa;Martin\nBleue;Hugo;Petit\nBleue;Inès;Roy'],
  ['commas', 'Last name,First name,E-mail\nMartin,Léa,l@x.fr\nPetit,Hugo,h@x.fr\nRoy,Inès,i@x.fr'],
  [
    'a title, a header and a total',
    'sep=;\nCollège, 5e B\n\n"N°";"Nom";"Prénom"\n1;"Martin";"Léa"\n2;"Petit";"Hugo"\n3;"Roy";"Inès"\nTotal;3',
  ],
  ['a header over one column', 'Élèves\nLéa Martin\nHugo Petit\nInès Roy'],
  ['a German header', 'Name;Vorname\nMartin;Léa\nPetit;Hugo\nRoy;Inès'],
  ['one line', 'Léa Martin, Hugo Petit, Inès Roy'],
  ['accents typed apart', 'Le\u0301a Martin\nHugo Petit\nIne\u0300s Roy'],
])('%s gives the same three pupils', (_, text) => {
  expect(paste(text).names).toEqual(['Léa M.', 'Hugo P.', 'Inès R.']);
});

test.each([
  ['initial', ['Léa Ma.', 'Léa Mo.', 'Lea R.', 'Hugo P.', 'Hugo P. 2', 'Zoé']],
  ['first', ['Léa Ma.', 'Léa Mo.', 'Lea R.', 'Hugo', 'Hugo 2', 'Zoé']],
  ['full', ['Léa MARTIN', 'Léa Moreau', 'Lea Roy', 'Hugo Petit', 'Hugo Petit 2', 'Zoé']],
] as const)('in the style %s, namesakes get what tells them apart and no more', (style, names) => {
  expect(paste('Léa MARTIN\nLéa Moreau\nLea Roy\nHugo Petit\nHugo Petit\nZoé', { style }).names).toEqual(
    names,
  );
});

test('formulas, tags, numbered pupils and a stray quote stay as they were typed', () => {
  const names = ['=1+1', '<b>', '"Lili', 'Pupil 1', 'Pupil 12', '李明'];
  expect(paste(names.join('\n')).names).toEqual(names);
});

test('a long first name gives way to the initial', () => {
  expect(paste('Anne-Charlotte-Marguerite;Roy\nAnne-Charlotte-Marguerite;Petit').names).toEqual([
    'Anne-Charlotte-Margue R.',
    'Anne-Charlotte-Margue P.',
  ]);
});

test('the host can choose the columns, turn names round, and leave a line out', () => {
  const list = paste('Martin;Léa\nPetit;Hugo', { columns: { first: 1, family: 0 } });
  list.tick(0, false);
  expect(list.names).toEqual(['Hugo P.']);
  expect(paste('Le Gall Léa', { familyLeads: true }).names).toEqual(['Léa L.']);
});

test('a list that is pasted again adds only the newcomers', () => {
  expect(paste('Léa Martin\nHugo Petit', {}, ['Léa M.']).names).toEqual(['Hugo P.']);
});

test.each([
  ['a megabyte', 'x'.repeat(1_000_000), 'tooLong'],
  ['201 names', Array.from({ length: 201 }, (_, index) => `P${index}`).join('\n'), 'tooMany'],
  ['thousands of lines', 'a\n'.repeat(20_000), 'tooMany'],
  ['a header alone', 'Nom;Prénom', 'noName'],
  ['nothing', ' \n', null],
])('%s is refused with its cause', (_, text, problem) => {
  expect(paste(text).problem).toBe(problem);
});
