import type english from '../en/device.ts';

export default {
  how: 'Chacun cache sa flotte pendant que l’autre regarde ailleurs. Ensuite, regardez ensemble : aucun navire ne se montre avant d’être coulé.',
  player: ['Premier joueur', 'Second joueur'],
  sameName: 'Choisissez deux noms différents, pour savoir à qui c’est le tour.',
  start: 'Commencer',
  pass: (name) => `Passez l’appareil à ${name}`,
  lookAway: (name) => `${name}, on ne regarde pas !`,
  lift: (name) => `Je suis ${name}`,
  places: (name) => `${name}, placez votre flotte`,
  hide: 'Cacher',
} satisfies typeof english;
