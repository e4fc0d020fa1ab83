import { counter } from '@plouf/shared';
import type english from '../en/result.ts';
import type { Party } from '../en/result.ts';
import { de } from './elision.ts';

const count = counter('fr');

const le = ({ name, level }: Party): string =>
  !level ? name : level === 'expert' ? `l’${name}` : `le ${name}`;
const du = (party: Party): string =>
  !party.level ? de(party.name) : party.level === 'expert' ? `de ${le(party)}` : `du ${party.name}`;
const has = (who: string | null, you = 'Vous'): string => (who === null ? `${you} avez` : `${who} a`);
const SEA = { lucky: 'La mer a été généreuse', even: 'La mer a été juste', unlucky: 'La mer a été rude' };

export default {
  sank: (winner, loser) => `${has(winner)} coulé ${loser ? `la flotte ${du(loser)}` : 'votre flotte'}`,
  sankAll: (winner) => `${has(winner)} coulé toute la flotte`,
  beat: (winner, loser) => `${has(winner)} gagné contre ${loser ? le(loser) : 'vous'}`,
  afloat: 'La flotte navigue encore',
  unfinished: (sunk, all) => `${count(sunk, 'navire coulé', 'navires coulés')} sur ${all}`,
  par: 'L’Amiral, sur la même flotte',
  verdict: (who, fortune, level) =>
    `${SEA[fortune]}, et ${has(who, 'vous')} visé ${level ? `comme ${le(level)}` : 'un peu au hasard'}.`,
  skill: 'Adresse',
  weighing: 'On pèse la chance et l’adresse…',
  tooFew: 'Trop peu de tirs pour démêler chance et adresse.',
  failed: 'L’analyse n’a pas pu être calculée.',
  newBest: 'Nouveau record personnel !',
  best: 'Votre record personnel',
  series: 'Série',
  picture: 'Image',
  pictureTitle: 'Une image de cette partie',
  save: 'Enregistrer l’image',
  proof: {
    checking: 'Vérification…',
    fair: 'Vérifié : partie loyale',
    notRechecked: 'Vérifié, sauf les tirs de l’ordinateur',
    foul: 'La vérification a échoué',
    failed: 'La vérification n’a pas pu se faire.',
    title: 'Preuve',
  },
} satisfies typeof english;
