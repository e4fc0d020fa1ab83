import type english from '../en/reactions.ts';

export default {
  show: 'Afficher les réactions',
  said: {
    hello: 'Ohé !',
    luck: 'Bonne chance !',
    wow: 'Joli coup !',
    close: 'Presque !',
    thanks: 'Merci !',
    again: 'On remet ça ?',
  },
} satisfies typeof english;
