import { counter, type Level } from '@plouf/shared';

const count = counter('en');

export type Fortune = 'lucky' | 'even' | 'unlucky';
/** A player in a sentence. A level takes an article. */
export type Party = { name: string; level?: Level };

const the = ({ name, level }: Party): string => (level ? `the ${name}` : name);
const SEA = { lucky: 'The sea was kind', even: 'The sea was fair', unlucky: 'The sea was harsh' };

/** The words of the end card. Where a player is null, it is the reader. */
export default {
  sank: (winner: string | null, loser: Party | null): string =>
    `${winner ?? 'You'} sank ${loser ? `${the(loser)}’s` : 'your'} fleet`,
  sankAll: (winner: string | null): string => `${winner ?? 'You'} sank the whole fleet`,
  beat: (winner: string | null, loser: Party | null): string =>
    `${winner ?? 'You'} won against ${loser ? the(loser) : 'you'}`,
  afloat: 'The fleet is still afloat',
  unfinished: (sunk: number, all: number): string => `${sunk} of ${count(all, 'ship')} sunk`,
  par: 'The Admiral, on the same fleet',
  verdict: (who: string | null, fortune: Fortune, level: Party | null): string =>
    `${SEA[fortune]}, and ${who ?? 'you'} aimed ${level ? `like ${the(level)}` : 'more or less at random'}.`,
  skill: 'Skill',
  weighing: 'Weighing luck and skill…',
  tooFew: 'Too few shots to tell luck from skill.',
  failed: 'The review could not be computed.',
  newBest: 'New personal best!',
  best: 'Your personal best',
  series: 'Series',
  picture: 'Picture',
  pictureTitle: 'A picture of this game',
  save: 'Save the picture',
  proof: {
    checking: 'Checking the game…',
    fair: 'Checked: fair game',
    notRechecked: 'Checked; shots not rechecked',
    foul: 'The check failed',
    failed: 'The check could not run.',
    title: 'Proof',
  },
};
