import { counter, type Level } from '@plouf/shared';
import type { Gap } from '@plouf/shared/solver';

const count = counter('en');

/** A player in a sentence. A level takes an article. */
export type Party = { name: string; level?: Level };

const the = ({ name, level }: Party): string => (level ? `the ${name}` : name);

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
  aimed: (who: string | null, level: Party | null): string =>
    `${who ?? 'You'} aimed ${level ? `like ${the(level)}` : 'more or less at random'}.`,
  gap: ({ gap, aim, luck }: Gap): string =>
    `${gap === 0 ? 'As many shots as the Admiral' : `${count(Math.abs(gap), 'shot')} ${gap > 0 ? 'more' : 'fewer'} than the Admiral`}: ` +
    `aim cost ${aim || 'none'}, and luck ${luck === 0 ? 'changed nothing' : luck > 0 ? `cost ${luck}` : `saved ${-luck}`}.`,
  skill: 'Skill',
  weighing: 'Weighing luck and skill…',
  tooFew: 'Too few shots to tell luck from skill.',
  failed: 'The review could not be computed.',
  newBest: 'New personal best!',
  best: 'Your personal best',
  picture: 'Picture',
  pictureTitle: 'A picture of this game',
  save: 'Save the picture',
  proof: {
    checking: 'Checking the game…',
    fair: 'Checked: fair game',
    partly: 'Only partly checked',
    foul: 'The check failed',
    failed: 'The check could not run.',
    title: 'Proof',
  },
};
