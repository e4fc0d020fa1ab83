export const hostEn = {
  ready: 'Plouf is ready. Ctrl-C stops it.',
  local: (url: string) => `  On this computer: ${url}`,
  lan: (url: string) => `  On another device, on the same network only: ${url}`,
  public: (url: string) => `  In invitations: ${url}`,
  database: (place: string) => `  Games are kept in ${place}`,
  newDatabase: (place: string) => `  Games are kept in a new, empty database: ${place}`,
  portInUse: (port: number) =>
    `Port ${port} is already in use, perhaps by another Plouf. Stop that program, or set PORT to a free port.`,
  portForbidden: (port: number) => `This user may not listen on port ${port}. Set PORT to 1024 or more.`,
  portReserved: (port: number) =>
    `The system does not let Plouf listen on port ${port}: it may have reserved it, as Windows does for Hyper-V and WSL. Set PORT to another port.`,
  cannotListen: (host: string, cause: string) => `Plouf cannot listen on HOST "${host}": ${cause}.`,
  unplayable: (width: number, height: number, fleet: string, reason: string) =>
    `The default fleet (${fleet}) cannot be played on LARGEUR x HAUTEUR = ${width} x ${height}. ${reason} Change them in shared/src/game/presets.ts.`,
  backedUp: (file: string) => `The database is saved in ${file}.`,
  copied: (rooms: number, to: string) => `Rooms copied to ${to}: ${rooms}.`,

  admin: {
    stats: {
      rooms: 'Rooms',
      unfinished: 'Games in progress',
      finished: 'Finished games',
      players: 'Players',
      tournaments: 'Tournaments',
      groups: 'Groups',
    },
    size: 'Size, MB',
    kinds: { room: 'room', tournament: 'tournament', day: 'day', group: 'group' },
    noText: 'Give a part of a name or of a title.',
    nothingFound: 'No name or title matches.',
    unknown: (code: string) => `No room, tournament or group has the code ${JSON.stringify(code)}.`,
    hidden: (code: string) => `${code} is off the lists, and its names are replaced.`,
    deleted: (code: string) => `${code} is deleted.`,
    outdated: (name: string) => `${name} is from an earlier version. Start Plouf once, which upgrades it.`,
    failed: (cause: string) => `The database did not answer: ${cause}. The command can be run again.`,
  },

  /** A tournament's results, as the spreadsheets of this language read them. */
  results: {
    delimiter: ',',
    columns: ['rank', 'name', 'score', 'played', 'resigned'],
    board: 'board',
    skill: 'skill',
    groupColumns: ['rank', 'name', 'points', 'rounds'],
    round: 'round',
  },
};

export type HostWords = typeof hostEn;
