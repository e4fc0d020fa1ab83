import type { RivalWords } from '../en/rival.ts';
import { counter } from '../language.ts';

const count = counter('fr');
const EXAMPLE = '{"shot": {"x": 2, "y": 0}}';
const decimal = (value: number): string => value.toFixed(2).replace('.', ',');

export const rivalFr: RivalWords = {
  cannotStart: (name) =>
    `« ${name} » ne peut pas être lancé : ce programme est introuvable. Donnez la commande entière après --, comme vous la taperiez : python3 player.py, ou node player.mjs.`,
  notStarted: {
    folder: (name) =>
      `« ${name} » ne peut pas être lancé : c’est un dossier. Pour noter ses programmes, utilisez --players.`,
    notExecutable: (name) =>
      `« ${name} » ne peut pas être lancé : il n’a pas le droit d’exécution. Donnez-le-lui avec chmod +x, ou mettez son langage devant, comme dans python3 ${name}.`,
    notOnPath: (name) =>
      `« ${name} » ne peut pas être lancé : un fichier de ce dossier s’écrit ./${name}, ou après son langage, comme dans python3 ${name}.`,
    windowsLines: (name) =>
      `« ${name} » ne peut pas être lancé : sa première ligne finit comme sous Windows (CRLF). Enregistrez-le avec des fins de ligne Unix (LF).`,
    noInterpreter: (name, line) =>
      `« ${name} » ne peut pas être lancé : sa première ligne, ${line}, nomme un programme introuvable.`,
    oneWord: (name) =>
      `« ${name} » ne peut pas être lancé : il est pris pour un seul mot. Retirez les guillemets autour de la commande.`,
  },
  badPatience: (most) => `Donnez un nombre de secondes, plus grand que 0 et jusqu’à ${most}.`,
  programOrFolder: 'Donnez soit un programme après --, soit un dossier de programmes avec --players.',
  noFolder: (folder) => `« ${folder} » n’est pas un dossier lisible.`,
  noPlayers: (folder) => `« ${folder} » n’a aucun fichier .py, .js ou .mjs, ni aucun exécutable.`,
  tooClose: (a, b) => `Ces flottes ne départagent pas ${a} et ${b}.`,
  needsPass:
    'C’est le lien d’un groupe. Donnez, entre guillemets, le lien personnel d’un membre, qui finit par #pass=…',
  member: (name, code) =>
    `${name} a une place dans le groupe ${code}, et attend ses manches. Ctrl-C l’arrête.`,
  placeLost: 'Cette place a été prise sur un autre appareil, ou son laissez-passer a été renouvelé.',
  mistake: (what, position) => `${what} La position était : ${position}`,
  crashed: (status) =>
    `Le programme a planté (${status}) avant de répondre. Son message d’erreur, s’il en a donné un, est au-dessus, sauf avec --players.`,
  stopped:
    'Le programme s’est terminé sans répondre. Il doit continuer à lire les positions, dans une boucle.',
  silent: (seconds) =>
    `Le programme n’a pas répondu en ${seconds} s. Il tourne peut-être en rond, ou attend la fin de son entrée : il doit répondre à chaque ligne dès qu’elle arrive, finir sa réponse par un retour à la ligne, et l’envoyer (flush). S’il est seulement lent, donnez-lui plus de secondes avec --patience.`,
  stray: (line) =>
    `Le programme a affiché « ${line} », qui n’est pas une réponse comme ${EXAMPLE}. Écrivez tout le reste sur la sortie d’erreur : print(…, file=sys.stderr), ou console.error(…).`,
  notJson: (line) =>
    `Le programme a affiché « ${line} », qui n’est pas du JSON. Écrivez la réponse avec json.dumps ou JSON.stringify, seule sur sa ligne : ${EXAMPLE}.`,
  notCell: (line) =>
    `Le programme a répondu « ${line} », mais une réponse s’écrit ${EXAMPLE}, où x et y sont des nombres entiers.`,
  offGrid: ({ x, y }, { width, height }) =>
    `Le programme a tiré hors de la grille, en x = ${x}, y = ${y}. x va de 0 à ${width - 1}, et y de 0 à ${height - 1}.`,
  firedTwice: ({ x, y }) =>
    `Le programme a tiré deux fois en x = ${x}, y = ${y}. Il doit choisir une case qui n’est pas dans "shots", et donner une seule réponse par position.`,

  badGames: (most) => `Donnez un nombre entier de 1 à ${count(most, 'partie')}.`,
  heading: (preset, games) =>
    `${preset}, ${count(games, 'flotte')}. Coups moyens pour en couler une, et leur erreur type ; le plus petit gagne.`,
  mean: (mean, error) => `${decimal(mean)} ± ${decimal(error)}`,
  histogram: 'Les parties de votre programme, par nombre de coups :',
  ahead: (level) => `Votre programme bat le niveau ${level}.`,
  level: (level) => `Ces flottes ne départagent pas votre programme et le niveau ${level}.`,
  behind: (level, shots) => `Votre programme met ${decimal(shots)} coups de plus que le niveau ${level}.`,

  badLink: (link) =>
    `« ${link} » n’est pas le lien d’une salle ou d’un tournoi. Copiez l’invitation entière, comme http://localhost:3000/r/AB2CD3.`,
  unreachable: (home) => `Aucun Plouf ne répond à ${home}. Vérifiez le lien, et que son serveur tourne.`,
  noSalvo:
    'Cette partie se joue par salves, et un programme tire un coup par tour. Choisissez d’autres règles.',
  reconnecting: 'La connexion est perdue. Nouvel essai…',
  held: (seconds) => `Le serveur demande une pause de ${seconds} s.`,
  seated: (name, room) => `${name} a une place dans la salle ${room}.`,
  won: (room, shots) => `Victoire dans la salle ${room}, après ${count(shots, 'coup')}.`,
  lost: (room, shots) => `Défaite dans la salle ${room}, après ${count(shots, 'coup')}.`,
  noWinner: (room) => `La partie de la salle ${room} s’est terminée sans vainqueur.`,
  entered: (code) => `Inscrit au tournoi ${code}.`,
  standing: (rank, entrants, score, isFinal) =>
    `Rang ${rank} sur ${entrants}${isFinal ? '' : ' pour l’instant'}, avec un score de ${score}.`,
};
