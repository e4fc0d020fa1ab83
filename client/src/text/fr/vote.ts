import { counter } from '@plouf/shared';
import type english from '../en/vote.ts';

const count = counter('fr');

export default {
  title: 'Chasse au vote',
  where: (shot) => `Coup ${shot} : où faut-il tirer ?`,
  choose: 'Choisissez une case pour voter.',
  vote: 'Voter',
  sending: (cell) => `Envoi de votre vote pour ${cell}…`,
  taken: (cell) => `Votre vote pour ${cell} est compté. Vous pouvez encore le changer.`,
  outcome: (cell, chance, best) =>
    `Votre dernier vote, ${cell}, avait ${chance} de chances. La meilleure case en avait ${best}. À vous !`,
  voted: (votes, present) => `${count(votes, 'vote')} sur ${Math.max(votes, present)}`,
  showVotes: 'Montrer les votes',
  showOdds: 'Montrer les chances',
  fire: (cell, votes) => `Tirer en ${cell} (${count(votes, 'vote')})`,
  last: (shot) => `Dernier tir : ${shot}`,
} satisfies typeof english;
