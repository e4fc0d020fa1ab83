import { counter, GROUP_LIMITS } from '@plouf/shared';
import type english from '../en/group.ts';

const count = counter('fr');
const series = (values: (number | null)[]): string => values.map((value) => value ?? 'absence').join(', ');

export default {
  untitled: 'Groupe',
  yours: 'Vos groupes',
  missing: 'Aucun groupe n’a ce code',
  missingWhy: 'Vérifiez le code auprès de la personne qui vous l’a donné.',
  own: 'Vos progrès',
  ownPlace: 'Vos parties et votre laissez-passer',
  noRound: 'Aucune manche jouée pour l’instant.',
  waitHere: 'Gardez cette page ouverte : elle vous mène à la prochaine manche dès son début.',
  rounds: 'Manches passées',
  date: (at) => new Date(at).toLocaleString('fr', { dateStyle: 'medium', timeStyle: 'short' }),
  create: {
    howLong: 'Pour combien de temps',
    kinds: { once: 'Une seule fois', lasting: 'Toute l’année' },
    pitch:
      'Un groupe garde ses membres et additionne leurs manches. Collez la liste d’une classe et imprimez un laissez-passer par élève, ou envoyez un seul lien à la famille.',
    title: 'Nom du groupe',
    titleHint: 'Sixième B',
    submit: 'Créer le groupe',
    round: 'Une nouvelle manche',
  },
  sitting: {
    youAre: (name) => `Vous êtes ${name}`,
    ask: (name) => `Êtes-vous ${name} ?`,
    why: 'C’est le dernier laissez-passer utilisé sur cet appareil.',
    notMe: 'Ce n’est pas moi',
    yes: 'Oui, c’est moi',
    mine: 'Oui, et cet appareil n’est qu’à moi',
  },
  pass: {
    wrong: 'Ce laissez-passer n’ouvre rien',
    wrongWhy: 'Vérifiez ses 10 caractères. S’il a été renouvelé, demandez le nouveau.',
  },
  door: {
    join: 'Rejoindre le groupe',
    already: 'Déjà membre, sur un autre appareil ? Utilisez votre laissez-passer.',
    shut: 'Pour entrer, tapez le laissez-passer que l’on vous a remis.',
    pass: 'Votre laissez-passer',
  },
  next: {
    start: 'Lancer une manche',
    other: 'Autres réglages',
    lessons: 'Séances',
    asLast: 'Avec les réglages de la précédente.',
    first: (boards, minutes) =>
      `Une course sur ${count(boards, 'petite grille', 'petites grilles')}, en ${minutes} minutes.`,
  },
  table: {
    here: (here, all) => `${count(all, 'membre')}, ${here} en ligne`,
    name: 'Nom',
    points: 'Points',
    rounds: 'Manches',
    skill: 'Adresse',
    progress: 'Progrès',
    present: 'en ligne',
    absent: 'hors ligne',
    daily: (shots) => `Grille du jour : ${shots}`,
    plot: (points) => `Points à chaque manche : ${series(points)}`,
    skillPlot: (skills) => `Adresse à chaque manche : ${series(skills)}`,
    pointsAre: 'Une manche donne un point pour avoir joué, et un par joueur devancé.',
  },
  place: {
    renew: 'Nouveau laissez-passer',
    renewed: 'L’ancien ne marche plus. Imprimez ou affichez le nouveau.',
    show: 'Afficher le laissez-passer',
    print: 'Imprimer le laissez-passer',
    secret: 'Qui a un laissez-passer peut jouer sous ce nom. Ne le projetez pas.',
    remove: 'Retirer du groupe',
    leave: 'Quitter le groupe',
    removeWhy: 'Le nom quitte le groupe et toutes ses manches, avec ses points. C’est définitif.',
    keep: 'Garder la place',
  },
  tools: {
    members: 'Membres',
    empty:
      'Ce groupe est encore vide. Pour une classe, collez sa liste. Pour une famille ou un bureau, partagez le lien.',
    paste: 'Coller une liste',
    invite: 'Partager le lien',
    link: 'Lien du groupe',
    door: 'Accepter les nouveaux venus',
    doorOpen: (code) =>
      `Avec le lien, ou le code ${code}, chacun peut choisir un nom et entrer, jusqu’à la première manche.`,
    doorShut: 'On n’entre qu’avec un laissez-passer.',
    print: 'Imprimer les laissez-passer',
    printWhy: 'L’aperçu d’impression les montre : éteignez d’abord le projecteur.',
    download: 'Télécharger les résultats',
    joinToo: 'Être membre aussi',
    wayBack: 'Pour retrouver ce groupe',
    wayBackWhy:
      'Vous n’organisez que depuis ce navigateur. Gardez votre lien privé, imprimé aussi avec les laissez-passer : il vous rend le groupe sur n’importe quel appareil.',
  },
  slips: {
    how: (address) => `Va sur ${address} et tape :`,
    host: 'Pour vous seul, qui organisez',
    hostWhy: 'Ce lien vous rend le groupe sur n’importe quel appareil. Gardez-le en lieu sûr.',
  },
  list: {
    title: 'Ajouter une liste',
    paste: 'Collez les noms : un par ligne, ou les colonnes d’un tableur',
    howMany: 'Combien de places ? Chacune reçoit un nom tiré au sort.',
    first: 'Prénoms',
    family: 'Noms de famille',
    none: 'Aucune colonne',
    familyLeads: 'Le nom de famille vient en premier',
    keep: 'Que garder',
    styles: { initial: 'Avec initiale', first: 'Prénom', full: 'Nom entier' },
    onlyThis: 'Seuls les noms ci-dessous sont envoyés et conservés.',
    read: 'Noms lus',
    known: 'déjà membre',
    add: (names) => `Ajouter ${count(names, 'membre')}`,
    problems: {
      tooLong: 'Ce texte est bien plus long qu’une liste de classe. Ne collez que les noms.',
      tooMany: `Un groupe a ${GROUP_LIMITS.members} membres au plus.`,
      noName: 'Aucun nom n’a été trouvé dans ce texte.',
    },
  },
} satisfies typeof english;
