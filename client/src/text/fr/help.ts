import type english from '../en/help.ts';

export default {
  steps: [
    {
      title: 'Cachez votre flotte',
      text: 'Faites glisser vos navires, ou touchez-en un puis une case. En solo, seul l’ordinateur se cache.',
    },
    {
      title: 'Tirez',
      text: 'Choisissez une case des eaux ennemies, ou tapez-la, comme C5. Sur de petites cases, un premier appui vise et un second tire.',
    },
    {
      title: 'Coulez tout',
      text: 'Le premier à couler toute la flotte adverse gagne. En solo, moins il faut de coups, mieux c’est.',
    },
  ],
  lessons: 'Séances pour la classe',
  marks: 'Lire la carte',
  miss: 'Rien que de l’eau.',
  hit: 'Un navire, encore à flot.',
  sunk: 'Toutes les cases du navire sont touchées.',
  powers: 'Pouvoirs',
  powersWhy:
    'Certaines règles vous donnent chaque pouvoir une fois par partie. Un pouvoir prend votre tour et compte pour un coup.',
  keys: 'Au clavier',
  keyList: [
    ['Tab', 'Aller à une grille'],
    ['← ↑ → ↓', 'Parcourir la grille, ou déplacer le navire saisi'],
    ['Entrée', 'Tirer ; saisir ou poser un navire'],
    ['R', 'Faire pivoter un navire'],
    ['Échap', 'Ranger un pouvoir, ou oublier les cases choisies pour une salve'],
    ['C5', 'Taper une case à tout moment, puis Entrée'],
  ],
  topics: [
    {
      title: 'Les salves',
      text: [
        'En Salve, vous avez un tir pour chacun de vos navires encore à flot. Choisissez autant de cases, touchez-en une de nouveau pour la retirer, puis faites feu : tout part ensemble.',
        'Chaque navire perdu vous coûte un tir. Il n’y a pas de salve en solo.',
      ],
    },
    {
      title: 'L’analyse',
      text: [
        'La partie finie, Analyser démêle la chance de l’adresse. Sur sa note, tirer au hasard vaut 0 et l’Amiral 100.',
        'Elle montre vos tirs les plus coûteux, avec une meilleure case et sa raison, et vous laisse les retenter. Sa carte donne la probabilité d’un navire sur chaque case. Rien de tout cela ne s’affiche pendant la partie.',
      ],
    },
    {
      title: 'Jouer en groupe',
      text: [
        'Un seul code réunit tout le monde. Dans une course, chacun cherche ses propres flottes, en le moins de coups possible. En duels, vous affrontez qui est libre, et chaque victoire vaut un point. Si vous perdez la page, entrez de nouveau le code.',
        'Un groupe dure de semaine en semaine et additionne ses manches. Chaque membre a un laissez-passer : tapé sur la page d’accueil, il vous rend votre place sur tout appareil.',
      ],
    },
    {
      title: 'Chaque jour',
      text: [
        'La grille du jour, c’est une flotte par jour, la même pour tous, et un seul essai. Le casse-tête ne doit rien à la chance, et l’entraînement ramène vos tirs les plus coûteux.',
        'Après une victoire en solo, Défier un ami donne un lien vers la flotte que vous avez coulée, valable une semaine.',
      ],
    },
    {
      title: 'Une partie sur plusieurs jours',
      text: [
        'Dans les Options du jeu entre amis, réglez le chrono sur un jour ou plus. Placez votre flotte, envoyez le lien et partez : la page d’accueil dit quand c’est à vous.',
      ],
    },
    {
      title: 'Sans réseau',
      text: [
        'Après une visite, Plouf s’ouvre sans réseau : solo, ordinateur, à deux sur un appareil, casse-tête et entraînement. Une telle partie reste sur l’appareil et ne compte dans aucun total. Il faut une adresse en https.',
        'Pour l’installer, choisissez Installer dans le menu du navigateur. Sur iPhone ou iPad, choisissez Partager, puis Sur l’écran d’accueil : cette copie a ses propres parties, alors collez votre lien privé dans son champ de code.',
      ],
    },
    {
      title: 'Votre lien privé',
      text: [
        'Pas de compte : ce navigateur se souvient de vous. Pour continuer ailleurs, ouvrez-y votre lien privé. Il se trouve dans Mes parties, et sous Partager dans un salon.',
        'Qui le possède peut jouer à votre place, alors gardez-le pour vous. Pour inviter quelqu’un, envoyez plutôt le lien ou le code du salon.',
      ],
    },
    {
      title: 'Vie privée',
      text: [
        'Le serveur garde vos parties, le nom sous lequel vous jouez et une empreinte du secret de ce navigateur. Un seul cookie garde un double de ce secret. Ni publicité ni traceur, et votre adresse réseau n’est pas enregistrée.',
        'Qui a le lien d’une partie peut en lire les noms et les tirs. Les parties restent jusqu’à votre demande, ou le temps fixé par l’hébergeur. Dans Mes parties, vous pouvez les télécharger ou choisir Oubliez-moi.',
      ],
    },
    {
      title: 'Sans tricherie',
      text: [
        'Chaque flotte est scellée par une empreinte avant le premier tir. À la fin, votre navigateur vérifie les deux flottes, chaque réponse et chaque tir de l’ordinateur.',
        'L’Amiral retient les cinq dernières flottes que vous lui avez cachées avec les mêmes règles. Il ne voit jamais celle que vous jouez.',
      ],
    },
  ],
} satisfies typeof english;
