import type english from '../en/lessons.ts';

const lessons: (typeof english)['lessons'] = ({ line, first, luck, program }) => ({
  line: {
    title: 'La droite graduée',
    aim: 'Lire, ranger et parcourir les entiers relatifs de part et d’autre de zéro.',
    steps: [
      [
        5,
        'Tracez une droite graduée de −7 à 7. Trois navires, de 4, 3 et 2 points, s’y cachent. Demandez l’abscisse du point juste à gauche de 0, puis de −3.',
      ],
      [10, 'Par deux, les élèves cachent leurs navires sur la fiche et annoncent leurs tirs à voix haute.'],
      [15, 'Lancez la course. Les tirs se tapent : chacun est une abscisse que l’élève a dû trouver.'],
      [10, 'Corrigez la fiche, puis posez les questions ci-dessous.'],
    ],
    questions: [
      [
        'Touché en −3. Quels sont les deux points à essayer ?',
        '−4 et −2. Guettez le « −2 est à gauche, car 2 est plus petit que 3 ».',
      ],
      [
        'Un navire de 4 commence, à gauche, en −2. Où finit-il ?',
        'En 1 : il couvre −2, −1, 0 et 1. L’origine est un point comme un autre.',
      ],
      [
        'Combien de positions le navire de 4 peut-il prendre ?',
        `${line.places} : l’abscisse de son bout gauche va de −7 à 4.`,
      ],
      [
        'Combien de tirs faut-il pour être sûr de le toucher ?',
        `Trois, par exemple ${line.sure.join(' ; ').replace('-', '−')} : il ne reste aucun trou de quatre points.`,
      ],
    ],
    worksheet: [
      'Dessine trois navires, de 4, 3 et 2 points. Écris les abscisses de chacun dans l’ordre croissant.',
      'Touché en −3 ! Quels sont les deux points à essayer ?',
      'Un navire de 4 commence, à gauche, en −2. Donne les abscisses de ses points.',
      'Combien de positions le navire de 4 peut-il prendre ?',
      'Trouve trois tirs qui ne peuvent pas tous le manquer.',
    ],
  },
  quadrant: {
    title: 'Se repérer dans un quart de plan',
    aim: 'Désigner un point par son abscisse puis son ordonnée, et voir ce qui change le long d’une ligne.',
    steps: [
      [
        5,
        'Montrez un repère gradué de 0 à 5. Depuis l’origine, on avance, puis on monte : placez (2 ; 4), puis (4 ; 2).',
      ],
      [
        10,
        'Par deux, les élèves cachent leurs navires sur les nœuds du quadrillage et annoncent leurs tirs à voix haute.',
      ],
      [
        20,
        'Lancez la course. Les tirs se tapent. Après chacun, des pointillés relient le point aux deux axes : qui a inversé abscisse et ordonnée le voit.',
      ],
      [10, 'Corrigez la fiche, puis posez les questions ci-dessous.'],
    ],
    questions: [
      [
        '(2 ; 4) et (4 ; 2) sont-ils le même point ?',
        'Non. L’abscisse vient en premier, l’ordonnée en second.',
      ],
      [
        'Touché en (3 ; 1). Quels sont les quatre points à essayer ?',
        '(2 ; 1), (4 ; 1), (3 ; 0) et (3 ; 2).',
      ],
      [
        'Un navire de 3 couvre (1 ; 2) et (2 ; 2). Où est son dernier point ?',
        'En (0 ; 2) ou en (3 ; 2). Le long d’un navire horizontal, l’ordonnée ne change pas.',
      ],
      ['Qu’ont en commun les points de l’axe des abscisses ?', 'Leur ordonnée est nulle.'],
    ],
    worksheet: [
      'Dessine trois navires, de 4, 3 et 2 points, sur les nœuds du quadrillage. Écris les coordonnées de chacun.',
      'Place les points A (2 ; 4) et B (4 ; 2).',
      'Touché en (3 ; 1) ! Quels sont les quatre points à essayer ?',
      'Un navire de 3 couvre (1 ; 2) et (2 ; 2). Où peut être son dernier point ?',
      'Qu’ont en commun les points de l’axe des abscisses ?',
    ],
  },
  plane: {
    title: 'Se repérer dans tout le plan',
    aim: 'Employer des coordonnées négatives, et situer un point d’après leurs signes.',
    steps: [
      [
        5,
        'Prolongez les deux axes du repère de −3 à 3. Placez (−2 ; 3), et demandez un point dans chacun des autres quarts de plan.',
      ],
      [10, 'Par deux, les élèves cachent leurs navires sur la fiche. L’un au moins doit traverser un axe.'],
      [20, 'Lancez la course. Les tirs se tapent, et le téléphone a une touche pour le signe moins.'],
      [10, 'Corrigez la fiche, puis posez les questions ci-dessous.'],
    ],
    questions: [
      ['Où sont les points dont les deux coordonnées sont négatives ?', 'En bas à gauche de l’origine.'],
      [
        'Touché en (−1 ; 0). Quels sont les quatre points à essayer ?',
        '(−2 ; 0), (0 ; 0), (−1 ; 1) et (−1 ; −1).',
      ],
      [
        'Un navire va de (2 ; −2) à (2 ; 1). Combien de points couvre-t-il ?',
        'Quatre, d’ordonnées −2, −1, 0 et 1.',
      ],
      [
        'Quel est le symétrique de (−2 ; 3) par rapport à chaque axe ?',
        '(−2 ; −3) pour l’axe des abscisses, et (2 ; 3) pour celui des ordonnées.',
      ],
    ],
    worksheet: [
      'Dessine trois navires, de 4, 3 et 2 points, dont un qui traverse un axe. Écris les coordonnées de chacun.',
      'Où sont les points dont les deux coordonnées sont négatives ?',
      'Touché en (−1 ; 0) ! Quels sont les quatre points à essayer ?',
      'Un navire va de (2 ; −2) à (2 ; 1). Donne les coordonnées de ses points.',
      'Donne le symétrique de (−2 ; 3) par rapport à l’axe des abscisses, puis à celui des ordonnées.',
    ],
  },
  first: {
    title: 'Où tirer en premier ?',
    aim: 'Calculer une probabilité en dénombrant des issues équiprobables, et y confronter une intuition.',
    steps: [
      [5, 'Un navire de 3 est caché au hasard sur 5 × 5. Toutes les cases se valent-elles ? Notez les avis.'],
      [
        15,
        'Sur la fiche, les élèves dénombrent les positions de ce navire, puis celles qui couvrent chaque case. Par symétrie, six cases suffisent.',
      ],
      [
        20,
        'Lancez la chasse au vote, qui a cinq navires. Avant chaque tir, montrez les votes, laissez un élève défendre sa case, puis montrez les chances.',
      ],
      [
        10,
        'Comparez les chances du premier tir au dénombrement pour un seul navire, avec les questions ci-dessous.',
      ],
    ],
    questions: [
      [
        'Combien de positions un navire de 3 peut-il prendre ?',
        `${first.places} : trois dans chacune des cinq lignes et des cinq colonnes.`,
      ],
      [
        'Quelle est la probabilité de toucher au centre ? Dans un coin ?',
        `${first.centre} sur ${first.places}, contre ${first.corner} sur ${first.places}.`,
      ],
      [
        'Le centre reste-t-il le meilleur avec cinq navires ?',
        `Non. Le milieu d’un bord a ${first.chance.edge} %, le centre ${first.chance.centre} % et un coin ${first.chance.corner} %. Un navire au centre laisse peu de positions aux autres : ces flottes sont plus rares.`,
      ],
      [
        'La meilleure case a fait plouf. Était-ce un mauvais tir ?',
        'Non. Un choix se juge sur ce que l’on savait avant.',
      ],
    ],
    worksheet: [
      'Un navire de 3 est caché sur cette grille, en ligne ou en colonne. Combien de positions peut-il prendre ?',
      'Dans chaque case, écris combien de ces positions la couvrent.',
      'Quelle est la probabilité de toucher au centre ? Dans un coin ?',
      'Avec cinq navires, quelle est la meilleure case au tableau ? Pourquoi, à ton avis ?',
      'La meilleure case a fait plouf. Était-ce un mauvais tir ?',
    ],
  },
  luck: {
    title: 'Chance ou adresse ?',
    aim: 'Résumer la série des résultats de la classe par sa moyenne, sa médiane et son étendue, et se demander ce que mesure un classement.',
    steps: [
      [
        10,
        `Calculez ensemble la moyenne, la médiane et l’étendue de cette série : ${luck.sample.join(' ; ')}.`,
      ],
      [
        15,
        'Lancez la course : trois petites grilles chacun. Les élèves notent leurs coups sur chaque grille, puis leur adresse à la fin.',
      ],
      [
        15,
        'Dans les résultats, ouvrez Classement : chaque îlot calcule ses indicateurs. Ouvrez ensuite Statistiques, qui représente toute la classe, sans noms.',
      ],
      [
        10,
        'Comparez les deux diagrammes, puis le podium à la meilleure visée. S’il reste du temps, recommencez : qui reste devant ?',
      ],
    ],
    questions: [
      [
        'Quels sont les indicateurs de la série ?',
        `La moyenne vaut ${luck.mean}, la médiane ${luck.median} et l’étendue ${luck.range}.`,
      ],
      [
        'Quels sont le meilleur et le pire score sur une grille ?',
        `${luck.fewest} coups, un par case de navire, et ${luck.most}, toute la grille.`,
      ],
      [
        'Si le pire score empirait encore, quels indicateurs changeraient ?',
        'La moyenne et l’étendue. La médiane ne bougerait pas.',
      ],
      [
        'Le vainqueur a-t-il le mieux visé ?',
        'Souvent, non. Les coups comptent ce que l’on a trouvé, l’adresse la qualité de chaque choix. Plus il y a de grilles, moins la chance pèse.',
      ],
    ],
    worksheet: [
      `Calcule la moyenne, la médiane et l’étendue de la série : ${luck.sample.join(' ; ')}.`,
      'Note tes coups sur chacune des trois grilles, leur total, et ton adresse.',
      'Relève les totaux de ton îlot. Calcule leur moyenne, leur médiane et leur étendue.',
      'Si le pire total empirait encore, lesquels de ces trois indicateurs changeraient ?',
      'Le vainqueur a-t-il le mieux visé ? Comment rendre le classement plus juste ?',
    ],
  },
  program: {
    title: 'Programmer un joueur',
    aim: 'Traduire une stratégie en fonction, et mesurer si une modification l’améliore.',
    steps: [
      [
        10,
        'Jouez aux deux exercices dont Plouf est né : la bataille navale sur 5 × 5, de côtés LARGEUR et HAUTEUR, puis la bataille fluviale sur 15 cases. Dans un terminal : plouf play, et plouf play --preset river. Les élèves rédigent leur stratégie.',
      ],
      [
        10,
        'Distribuez un programme de départ, ci-dessous. Il tire au hasard. Évaluez-le avec : plouf match -- python3 player.py',
      ],
      [
        20,
        'Les élèves modifient la fonction choose : tirer à côté d’une touche, puis suivre un alignement. Ils évaluent chaque version, et l’essaient sur la rivière avec --preset river.',
      ],
      [
        15,
        'Réunissez les fichiers dans un dossier et classez-les : plouf match --players DOSSIER. Ils s’exécutent avec vos droits : lisez-les d’abord. Ou lancez la course, que chacun rejoint avec : plouf bot LIEN -- python3 player.py',
      ],
    ],
    questions: [
      [
        'Pourquoi le programme de départ tire-t-il presque partout ?',
        `Il ne s’arrête qu’à la dernière des ${luck.fewest} cases de navire sur ${luck.most}, soit ${program.random.toLocaleString('fr')} coups en moyenne.`,
      ],
      [
        'Pourquoi faut-il filtrer les voisines d’une touche ?',
        'Certaines sont hors de la grille, d’autres déjà jouées.',
      ],
      [
        'Un programme gagne un dixième de coup en moyenne. Est-il meilleur ?',
        'Pas forcément. Le classement signale les écarts trop faibles : il faut alors plus de parties.',
      ],
    ],
    worksheet: [
      'Écris ta stratégie en trois phrases qu’un camarade pourrait suivre.',
      'Évalue le programme de départ. Quelle est sa moyenne ?',
      'Après une touche en (x, y), quelles sont les quatre cases à essayer ? Quand faut-il en écarter une ?',
      'Note chaque modification, et la moyenne obtenue.',
      'Ton programme fonctionne-t-il sur la rivière ? Que supposait-il ?',
    ],
  },
});

export default {
  title: 'Séances',
  pitch: 'Chacune tient sur une page à imprimer, avec une fiche élève et un bouton qui lance son jeu.',
  facts: (from, to, minutes) => `De ${from} à ${to} ans · ${minutes} minutes`,
  minutes: (minutes) => `${minutes} min`,
  steps: 'Déroulement',
  questions: 'Questions à poser',
  worksheet: 'Fiche élève',
  name: 'Nom :',
  startRace: 'Lancer la course',
  startVote: 'Lancer la chasse au vote',
  print: 'Imprimer',
  all: 'Toutes les séances',
  starters: 'Programmes de départ',
  vote: 'Une chasse au vote, avec vos règles',
  voteWhy: 'Vous projetez une grille, et la classe vote pour chaque tir.',
  lessons,
} satisfies typeof english;
