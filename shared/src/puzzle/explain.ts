import { findFault } from './faults.ts';
import { opposite, type Guess, type Mark, type Puzzle, type Step, type Supposition } from './puzzle.ts';
import { deduceAll, findSimplest, stepOf, type Attempt } from './reasoning.ts';
import { assume, nextGuess, reject } from './search.ts';
import { Sheet } from './sheet.ts';
import { surveyOf } from './survey.ts';

/** A guess, and the reasoning that takes it to a fault. */
type Refutation = { guess: Guess; chain: Link[] };
type Link = Attempt | Refutation;

/** How many rounds of consequences a guess is followed for. Each is tried only if the one before settles nothing. */
const REACHES = [1, 2, 4, Infinity];

function isOpen(sheet: Sheet, guess: Guess): boolean {
  if ('cell' in guess) return sheet.isOpen(guess.cell.x, guess.cell.y);
  const { x, y, length, direction } = guess.place;
  return surveyOf(sheet)
    .places(length)
    .some(({ ship }) => ship.x === x && ship.y === y && ship.direction === direction);
}

/** Goes through a link again, on other marks. False if it gives nothing there. */
function follow(sheet: Sheet, link: Link): boolean {
  if ('rule' in link) {
    const marks = link.marks(sheet);
    sheet.mark(marks);
    return marks.length > 0;
  }
  if (!isOpen(sheet, link.guess) || !endsInFault(assume(sheet, link.guess), link.chain)) return false;
  reject(sheet, link.guess);
  return true;
}

function endsInFault(sheet: Sheet, chain: readonly Link[]): boolean {
  for (const link of chain) follow(sheet, link);
  return findFault(sheet) !== null;
}

/** The sheet as it is before each link, and the links that give something, up to the first fault. */
function trace(start: Sheet, links: readonly Link[]): { link: Link; before: Sheet }[] {
  const sheet = start.with();
  const trail = [];
  for (const link of links) {
    if (findFault(sheet)) break;
    const before = sheet.with();
    if (follow(sheet, link)) trail.push({ link, before });
  }
  return trail;
}

/** A chain less every link that its fault does not need. */
function shorten(start: Sheet, chain: readonly Link[]): Link[] {
  return trace(start, chain).reduceRight<Link[]>(
    (rest, { link, before }) => (endsInFault(before, rest) ? rest : [link, ...rest]),
    [],
  );
}

function refute(sheet: Sheet, guess: Guess, rounds: number): Refutation | null {
  const made: Attempt[] = [];
  if (!deduceAll(assume(sheet, guess), { rounds, made })) return null;
  return { guess, chain: shorten(assume(sheet, guess), made) };
}

/** Refutes any wrong guess, with guesses inside it as the search would make them. */
function refuteByCases(sheet: Sheet, guess: Guess): Refutation | null {
  const supposed = assume(sheet, guess);
  const chain: Link[] = [];
  for (;;) {
    const made: Attempt[] = [];
    const fault = deduceAll(supposed, { made });
    chain.push(...made);
    if (fault) return { guess, chain };
    const inner = supposed.isFilled() ? null : refuteByCases(supposed, nextGuess(supposed));
    if (!inner) return null;
    chain.push(inner);
    reject(supposed, inner.guess);
  }
}

function shortenWithin(sheet: Sheet, { guess, chain }: Refutation): Refutation {
  const supposed = assume(sheet, guess);
  const links = trace(supposed, chain).map(({ link, before }) =>
    'rule' in link ? link : shortenWithin(before, link),
  );
  return { guess, chain: shorten(supposed, links) };
}

function guessesOf(sheet: Sheet): Guess[] {
  const survey = surveyOf(sheet);
  return [
    ...survey.lengths.flatMap((length) => survey.places(length).map(({ ship }) => ({ place: ship }))),
    ...sheet.openCells().flatMap((cell) => [true, false].map((ship) => ({ cell: { ...cell, ship } }))),
  ];
}

const sizeOf = ({ chain }: Refutation): number =>
  chain.reduce((size, link) => size + ('rule' in link ? 1 : sizeOf(link)), 1);

/** The last resort: rules out guesses, those that fail soonest first, until a cell is settled or can be. */
function ruleOut(sheet: Sheet): Refutation[] {
  const found: Refutation[] = [];
  for (const rounds of REACHES) {
    for (const guess of guessesOf(sheet)) {
      const refutation = refute(sheet, guess, rounds);
      if (!refutation) continue;
      found.push(refutation);
      reject(sheet, guess);
      if ('cell' in guess || findSimplest(sheet)) return found;
    }
  }
  if (found.length > 0) return found;
  const first = nextGuess(sheet);
  const guesses: Guess[] =
    'cell' in first
      ? [first, { cell: opposite(first.cell) }]
      : surveyOf(sheet)
          .places(first.place.length)
          .map(({ ship }) => ({ place: ship }));
  const [smallest] = guesses
    .flatMap((guess) => refuteByCases(sheet, guess) ?? [])
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  if (!smallest) throw new Error('Only a puzzle with one solution can be explained');
  const refutation = shortenWithin(sheet, smallest);
  reject(sheet, refutation.guess);
  return [refutation];
}

/** A solution less the ruled-out places that nothing later rests on. */
function dropUnused(start: Sheet, links: readonly Link[]): Link[] {
  return trace(start, links).reduceRight<Link[]>((rest, { link, before }) => {
    const isSpare =
      'guess' in link &&
      'place' in link.guess &&
      rest.every((next) => follow(before, next)) &&
      before.isFilled();
    return isSpare ? rest : [link, ...rest];
  }, []);
}

/** Links as steps. A place that is ruled out settles no cell, so it goes with the next step that does. */
function describe(
  sheet: Sheet,
  links: readonly Link[],
): { steps: Step[]; pending: Pick<Step, 'suppositions'> } {
  const steps: Step[] = [];
  let pending: Pick<Step, 'suppositions'> = {};
  for (const link of links) {
    if ('guess' in link && !isOpen(sheet, link.guess)) continue;
    if ('guess' in link)
      pending = { suppositions: [...(pending.suppositions ?? []), describeRefutation(sheet, link)] };
    let step: Step;
    if ('rule' in link) step = stepOf(sheet, link, link.marks(sheet));
    else if ('cell' in link.guess)
      step = { rule: 'suppose', cells: [opposite(link.guess.cell)], left: surveyOf(sheet).left };
    else {
      reject(sheet, link.guess);
      continue;
    }
    if (step.cells.length === 0) continue;
    steps.push({ ...step, ...pending });
    pending = {};
    sheet.mark(step.cells);
  }
  return { steps, pending };
}

function describeRefutation(sheet: Sheet, { guess, chain }: Refutation): Supposition {
  const supposed = assume(sheet, guess);
  const { steps, pending } = describe(supposed, chain);
  const fault = findFault(supposed);
  if (!fault) throw new Error('A chain does not end in a fault');
  return { ...guess, chain: steps, contradiction: { ...fault, ...pending } };
}

/** The steps that solve a puzzle with one solution, each the simplest that the ones before allow. */
export function explain(puzzle: Puzzle, marks: readonly Mark[] = []): Step[] {
  const start = Sheet.of(puzzle, marks);
  const sheet = start.with();
  const links: Link[] = [];
  while (!sheet.isFilled()) {
    const simplest = findSimplest(sheet);
    if (simplest) sheet.mark(simplest[1]);
    links.push(...(simplest ? [simplest[0]] : ruleOut(sheet)));
  }
  return describe(start.with(), dropUnused(start, links)).steps;
}
