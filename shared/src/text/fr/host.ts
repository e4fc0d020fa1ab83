import type { HostWords } from '../en/host.ts';

export const hostFr: HostWords = {
  ready: 'Plouf est prêt. Ctrl-C l’arrête.',
  local: (url) => `  Sur cet ordinateur : ${url}`,
  lan: (url) => `  Sur un autre appareil, sur le même réseau uniquement : ${url}`,
  public: (url) => `  Dans les invitations : ${url}`,
  database: (place) => `  Les parties sont gardées dans ${place}`,
  newDatabase: (place) => `  Les parties sont gardées dans une nouvelle base, vide : ${place}`,
  portInUse: (port) =>
    `Le port ${port} est déjà pris, peut-être par un autre Plouf. Arrêtez ce programme, ou donnez à PORT un port libre.`,
  portForbidden: (port) =>
    `Cet utilisateur ne peut pas écouter sur le port ${port}. Donnez à PORT 1024 ou plus.`,
  portReserved: (port) =>
    `Le système ne laisse pas Plouf écouter sur le port ${port} : il l’a peut-être réservé, comme Windows le fait pour Hyper-V et WSL. Donnez à PORT un autre port.`,
  cannotListen: (host, cause) => `Plouf ne peut pas écouter sur HOST « ${host} » : ${cause}.`,
  unplayable: (width, height, fleet, reason) =>
    `La flotte par défaut (${fleet}) n’est pas jouable sur LARGEUR x HAUTEUR = ${width} x ${height}. ${reason} Modifiez-les dans shared/src/game/presets.ts.`,
  backedUp: (file) => `La base de données est sauvegardée dans ${file}.`,
  copied: (rooms, to) => `Salles copiées vers ${to} : ${rooms}.`,

  admin: {
    stats: {
      rooms: 'Salles',
      unfinished: 'Parties en cours',
      finished: 'Parties terminées',
      players: 'Joueurs',
      tournaments: 'Tournois',
      groups: 'Groupes',
    },
    size: 'Taille, Mo',
    kinds: { room: 'salle', tournament: 'tournoi', day: 'jour', group: 'groupe' },
    noText: 'Donnez une partie d’un nom ou d’un titre.',
    nothingFound: 'Aucun nom ni titre ne correspond.',
    unknown: (code) => `Aucune salle, aucun tournoi ni aucun groupe n’a le code ${JSON.stringify(code)}.`,
    hidden: (code) => `${code} ne figure plus dans les listes, et ses noms sont remplacés.`,
    deleted: (code) => `${code} est supprimé.`,
    outdated: (name) =>
      `${name} vient d’une version antérieure. Lancez Plouf une fois, pour sa mise à niveau.`,
    failed: (cause) => `La base de données n’a pas répondu : ${cause}. La commande peut être relancée.`,
  },

  results: {
    delimiter: ';',
    columns: ['rang', 'nom', 'score', 'parties', 'abandons'],
    board: 'grille',
    skill: 'adresse',
    groupColumns: ['rang', 'nom', 'points', 'manches'],
    round: 'manche',
  },
};
