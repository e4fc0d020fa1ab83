import Papa from 'papaparse';

/** Far more than a school's export of 200 pupils, and still read at once. */
export const MAX_PASTED_LENGTH = 200_000;

/** The columns of the first name and of the family name. Without the second, the first holds whole names. */
export type NameColumns = { first: number; family: number | null };

/** A pasted list, without its title, its header and its empty rows. */
export type PastedTable = { header: string[] | null; rows: string[][]; columns: NameColumns };

const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down a header may stand, under a title. */
const TITLE_ROWS = 10;
const BULLET = /^(?:\d{1,3}(?:\s*[.):°–-]\s*|\s+)|[-–•*·]\s+)(?=\p{L})/u;
/** What an empty row lacks, and so does a rule of dashes. */
const MEANINGFUL = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
const FOOTER = /^(?:total|effectifs?)\b/i;

// Titles of columns, in lower case, with no accent and nothing but letters.
const PERSON =
  '(?:student|pupil|learner|child|member|participant|player|eleve|enfant|membre|joueur|schuler)s?';
const titled = (words: string): RegExp =>
  new RegExp(
    `^(?:${PERSON})?(?:legal|preferred)?(?:${words})s?(?:usuel|dusage|(?:del|de|du|des)?${PERSON})?$`,
  );
const FIRST_TITLE = titled('first(?:name)?|givenname|forename|prenom|vorname|nombre');
const FAMILY_TITLE = titled('last(?:name)?|familyname|surname|nomdefamille|nachname|apellido');
const NAME_TITLE = titled(`(?:full)?name|nom(?:complet|(?:et)?prenom)?|prenom(?:et)?nom|${PERSON}`);

const lettersOf = (cell: string): string => cell.normalize('NFD').toLowerCase().replace(/\P{L}/gu, '');

/** A digit is a pupil's number, as in "Pupil 1", and no title. */
const findTitle = (row: string[], title: RegExp): number =>
  row.findIndex((cell) => !/\d/.test(cell) && title.test(lettersOf(cell)));

const isHeader = (row: string[]): boolean =>
  [FIRST_TITLE, FAMILY_TITLE, NAME_TITLE].some((title) => findTitle(row, title) >= 0);

const looksLikeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]|^[MFG]$/.test(cell);

export const isCapitals = (word: string): boolean => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word);

function split(text: string, delimiter: string): string[][] {
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A quote that opens a nickname, or is never closed, would swallow the lines below it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, fastMode: true }) : quoted;
  return data
    .map((row) => row.map((cell) => cell.normalize().replace(/\s+/g, ' ').trim().replace(BULLET, '')))
    .filter((row) => row.some((cell) => MEANINGFUL.test(cell)));
}

function columnsByTitle(header: string[]): NameColumns {
  const [first = -1, family = -1, name = -1] = [FIRST_TITLE, FAMILY_TITLE, NAME_TITLE].map((title) =>
    findTitle(header, title),
  );
  const [given, other] = first >= 0 ? [first, family >= 0 ? family : name] : [name, family];
  return given < 0 ? { first: other, family: null } : { first: given, family: other < 0 ? null : other };
}

/** With no header, names are the first columns of words that are not the same on most rows, as a class's name is. */
function columnsByContent(rows: string[][], familyLeads: boolean): NameColumns {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, index) => rows.map((row) => row[index] ?? ''));
  const holdsMostly = (index: number, test: (cell: string) => boolean): boolean =>
    2 * (columns[index] ?? []).filter(test).length > rows.length;
  const [left = 0, right] = [...columns.keys()].filter(
    (index) => holdsMostly(index, looksLikeName) && 3 * new Set(columns[index]).size > rows.length,
  );
  if (right === undefined) return { first: left, family: null };
  const swapped = !holdsMostly(right, isCapitals) && (familyLeads || holdsMostly(left, isCapitals));
  return swapped ? { first: right, family: left } : { first: left, family: right };
}

/** Reads a list as it comes from a spreadsheet, a school's software or a keyboard. */
export function parsePastedTable(pasted: string): PastedTable {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^\uFEFF?"?sep=."?\n/i, '');
  const delimiter =
    DELIMITERS.find((each) => {
      const rows = split(text, each);
      return 2 * rows.filter((row) => row.length > 1).length >= rows.length;
    }) ?? '\t';
  const lines = split(text, delimiter);

  const start = lines.slice(0, TITLE_ROWS).findIndex(isHeader);
  const header = lines[start] ?? null;
  const rows = lines.slice(start + 1).filter((row) => !isHeader(row) && !FOOTER.test(row.join(' ').trim()));
  if (header) return { header, rows, columns: columnsByTitle(header) };

  const [only = []] = rows;
  if (rows.length === 1 && delimiter !== '\t' && only.length > 2 && only.every(looksLikeName))
    return { header, rows: only.map((name) => [name]), columns: { first: 0, family: null } };
  // "Martin, Léa" is how a register writes a name.
  return { header, rows, columns: columnsByContent(rows, delimiter === ',' && text.includes(', ')) };
}
