import { counter, type Mode, type Phase, type Preset } from '@plouf/shared';

const count = counter('en');

/** The words around a game: the frame, the home page, the lists and the help. */
export const lobbyEn = {
  frame: {
    menu: 'Menu',
    home: 'Plouf, home page',
    live: 'Live games',
    games: 'My games',
    help: 'How to play',
    sound: 'Sound',
    dark: 'Dark theme',
    otherLanguage: { code: 'fr', name: 'Français' },
    reconnecting: 'Reconnecting… Your game is safe.',
    loading: 'Casting off…',
    close: 'Close',
    backHome: 'Back to port',
    missing: 'Nothing on the chart here',
    missingWhy: 'This address leads to no page.',
    loadFailed: 'This part of the page could not be loaded.',
    reload: 'Reload the page',
  },
  home: {
    title: 'Sink the hidden fleet',
    pitch: 'Battleship in your browser. Free, no account, ready to fire.',
    play: { solo: 'Play solo', computer: 'Play the computer', duel: 'Play a friend' } satisfies Record<
      Mode,
      string
    >,
    about: {
      solo: 'Find the fleet in as few shots as you can.',
      computer: 'You both hide, you both fire.',
      duel: 'Send a link, play on two devices.',
    } satisfies Record<Mode, string>,
    level: 'Level',
    clock: 'Clock',
    seconds: (seconds: number): string => (seconds === 0 ? 'No clock' : `${seconds} s a turn`),
    listed: 'Public',
    listedWhy: 'Show the room among the live games',
    riverPitch: 'Three boats hide along 15 cells. Set off now.',
    quick: 'Quick match',
    quickPitch: (preset: string, seconds: number): string =>
      `Meet whoever is online. ${preset} rules, ${seconds} s a turn.`,
    find: 'Find an opponent',
    codeTitle: 'Got a code?',
    code: 'Room code',
    open: 'Open',
    badCode: 'That is not a room code. A code has 6 letters or digits, and never 0, 1, I, L or O.',
    inProgress: 'Your games in progress',
    name: 'Your name',
  },
  rules: {
    title: 'Rules',
    choose: 'Choose your waters',
    custom: 'Your own',
    customName: 'Custom',
    customPitch: 'Any grid, any fleet',
    pitch: {
      express: 'Small and quick',
      river: 'One line of cells',
      classic: 'As on paper',
      salvo: 'One shot a ship',
      arsenal: 'Four powers',
      russian: 'Hit and fire again',
    } satisfies Record<Preset, string>,
    width: 'Width',
    height: 'Height',
    riverTip: 'A height of 1 makes a river.',
    fleet: 'Ship lengths',
    touching: 'Ships may touch',
    turn: 'Turns',
    turns: { single: 'One shot each', streak: 'Fire again after a hit', salvo: 'Salvo' },
    reveal: 'A shot reveals',
    reveals: { result: 'Only its result', wreck: 'The ship, once sunk', length: 'The length, at each hit' },
    powers: 'Powers',
    sample: 'One way to lay this fleet',
  },
  lists: {
    mode: { solo: 'Solo', computer: 'Computer', duel: 'Duel' } satisfies Record<Mode, string>,
    phase: { waiting: 'Waiting', placing: 'Placing', battle: 'In battle', ended: 'Over' } satisfies Record<
      Phase,
      string
    >,
    against: (name: string): string => `Against ${name}`,
    versus: (first: string, second: string): string => `${first} against ${second}`,
    won: 'Won',
    wonIn: (shots: number): string => `Won in ${count(shots, 'shot')}`,
    lost: 'Lost',
    noResult: 'No result',
    none: 'No game yet. The sea is waiting.',
    more: 'Older games',
    history: 'Games',
    totals: 'Results',
    columns: { game: 'Game', wins: 'Wins', best: 'Best', mean: 'Mean' },
    totalsNote: 'Best and mean are shots, over the games won by sinking the fleet.',
    you: 'You',
    join: 'Join',
    watch: 'Watch',
    quiet: 'A calm sea: no public game right now.',
    unreachable: 'The list cannot be loaded right now. Trying again…',
    livePitch: 'Take a free seat, or watch a battle as it happens.',
  },
  link: {
    copy: 'Copy link',
    copied: 'Link copied',
    copyFailed: 'The link could not be copied. It is selected: copy it by hand.',
    send: 'Send',
    qr: 'QR code',
    qrOf: (name: string): string => `QR code: ${name}`,
    reach: {
      network: 'This address works only on the same network, such as your Wi-Fi.',
      device: 'This address works only on this device: the server has no network address to offer.',
    },
    private: 'Private link',
    privateTitle: 'Continue on another device',
    privateWhy:
      'There is no account: this link carries you and your games to another browser. Whoever has it can play as you, so keep it to yourself.',
    showPrivate: 'Show my private link',
    switchTitle: (name: string): string => `Play as ${name} here?`,
    switchWhy: (name: string): string =>
      `This browser plays as ${name}. If you switch, those games can be reached only through their own private link, below.`,
    switch: 'Switch player',
    stay: (name: string): string => `Stay ${name}`,
  },
  help: {
    steps: [
      {
        title: 'Hide your fleet',
        text: 'Drag your ships, or tap one and then a cell. Solo, only the computer hides.',
      },
      {
        title: 'Fire',
        text: 'Choose a cell in enemy waters, or type it, as in C5. On small cells, a first tap aims and a second fires.',
      },
      {
        title: 'Sink them all',
        text: 'The first to sink the whole enemy fleet wins. Solo, the fewer shots the better.',
      },
    ],
    marks: 'Reading the chart',
    miss: 'Only water.',
    hit: 'A ship, still afloat.',
    sunk: 'Every cell of the ship is hit.',
    powers: 'Powers',
    powersWhy:
      'Under some rules you have each power once a game. A power takes your turn and counts as one shot.',
    keys: 'By keyboard',
    keyList: [
      ['Tab', 'Go to a board'],
      ['← ↑ → ↓', 'Move on the board, or move the ship you hold'],
      ['Enter', 'Fire; pick a ship up or put it down'],
      ['R', 'Turn a ship'],
      ['Esc', 'Put a power away'],
    ],
    fair: 'Fair play',
    fairWhy:
      'Each fleet is sealed with a fingerprint before the first shot. When the game ends, your browser checks both fleets, every answer and every shot of the computer.',
  },
};

export type LobbyText = typeof lobbyEn;
