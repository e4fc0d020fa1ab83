import { pickLanguage, type Language } from '@plouf/shared';

const en = {
  ready: 'Plouf is ready. Ctrl-C stops it.',
  local: (url: string) => `  On this computer: ${url}`,
  lan: (url: string) => `  On another device, on the same network only: ${url}`,
  public: (url: string) => `  In invitations: ${url}`,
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
};

const fr: typeof en = {
  ready: 'Plouf est prêt. Ctrl-C l’arrête.',
  local: (url) => `  Sur cet ordinateur : ${url}`,
  lan: (url) => `  Sur un autre appareil, sur le même réseau uniquement : ${url}`,
  public: (url) => `  Dans les invitations : ${url}`,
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
};

/** The first locale variable that is set decides, as in POSIX. Windows sets none, and Intl knows its locale. */
export function hostLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

/** What the command line tells the host, in their language. */
export const hostWords = (): typeof en => ({ en, fr })[hostLanguage()];
