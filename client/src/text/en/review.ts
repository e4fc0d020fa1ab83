import { counter } from '@plouf/shared';

const count = counter('en');

export type Fortune = 'lucky' | 'even' | 'unlucky';

export const review = {
  proof: {
    checking: 'Checking the game…',
    fair: 'Checked: fair game',
    notRechecked: 'Checked; shots not rechecked',
    foul: 'The check failed',
    failed: 'The check could not run.',
    title: 'Proof',
  },
  replay: 'Replay',
  first: 'First move',
  previous: 'Previous move',
  play: 'Play',
  pause: 'Pause',
  next: 'Next move',
  last: 'Last move',
  position: 'Position in the game',
  move: (number: number, all: number): string => `Move ${number} of ${all}`,
  start: 'Before the first shot',
  end: 'Final position',
  title: 'Review',
  pitch: 'Luck or skill? See the odds before each shot, and what the Admiral would have done.',
  open: 'Review the game',
  whose: 'Whose shots',
  progress: (done: number, all: number): string => `${done} of ${count(all, 'move')} reviewed…`,
  failed: 'The review could not be computed.',
  noShots: 'No shot to review.',
  counting: 'Working out the odds…',
  chance: (chance: string, best: string): string => `Chance ${chance}; the likeliest cell had ${best}.`,
  expected: (hits: string, best: string): string => `Expected hits: ${hits}, of ${best} at most.`,
  admiral: (choice: string): string => `The Admiral’s choice: ${choice}`,
  impossible: (cells: string): string => `Could not have hit: ${cells}.`,
  estimate: 'These odds are an estimate.',
  legend: 'The figures on the board are the chance of a ship, in per cent.',
  verdict: (who: string | null, fortune: Fortune, luck: string, skill: string): string => {
    const sea = { lucky: 'The sea was kind', even: 'The sea was fair', unlucky: 'The sea was harsh' }[
      fortune
    ];
    return `${sea} (${luck} hits), and ${who ? `${who}’s` : 'your'} aim was worth ${skill} of the Admiral’s.`;
  },
  luck: 'Luck',
  luckWhy: 'hits less expected hits',
  skill: 'Skill',
  lost: 'Chances given up',
  lostWhy: 'in expected hits',
  admiralNeeds: 'Admiral’s shots',
  admiralSentence: (shots: number): string => `The Admiral sinks this fleet in ${count(shots, 'shot')}.`,
  wasted: (shots: number): string =>
    shots === 0 ? 'Every shot could have hit.' : `${count(shots, 'shot')} could not have hit:`,
  chart: 'Luck and chances given up, move by move',
  table: 'The chart as a table',
  moveColumn: 'Move',
};
