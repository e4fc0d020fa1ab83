import { counter } from '@plouf/shared';

const count = counter('en');

export default {
  title: 'Hunt by vote',
  where: (shot: number): string => `Shot ${shot}: where should we fire?`,
  choose: 'Choose a cell to vote for it.',
  vote: 'Vote',
  sending: (cell: string): string => `Sending your vote for ${cell}…`,
  taken: (cell: string): string => `Your vote for ${cell} is in. You can still change it.`,
  outcome: (cell: string, chance: string, best: string): string =>
    `Your last vote, ${cell}, had a chance of ${chance}. The best cell had ${best}. Vote again!`,
  voted: (votes: number, present: number): string => `${count(votes, 'vote')} of ${Math.max(votes, present)}`,
  showVotes: 'Show the votes',
  showOdds: 'Show the odds',
  fire: (cell: string, votes: number): string => `Fire at ${cell} (${count(votes, 'vote')})`,
  last: (shot: string): string => `Last shot: ${shot}`,
};
