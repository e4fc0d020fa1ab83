export default {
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
  lessons: 'Lessons for teachers',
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
    ['R', 'Rotate a ship'],
    ['Esc', 'Put a power away, or drop the cells picked for a salvo'],
    ['C5', 'Type a cell at any time, then Enter'],
  ],
  topics: [
    {
      title: 'Salvos',
      text: [
        'Under Salvo rules you have one shot for each of your ships still afloat. Pick that many cells, tap one again to unpick it, then press Fire: they all leave together.',
        'Each ship that you lose costs you a shot. Solo has no salvo.',
      ],
    },
    {
      title: 'The review',
      text: [
        'When a game is over, Review tells luck from skill. On its score, firing at random makes 0 and the Admiral 100.',
        'It shows your costliest shots, each with a better cell and the reason, and lets you try them again. Its map gives the chance of a ship on every cell. No odds are shown during a game.',
      ],
    },
    {
      title: 'Playing as a group',
      text: [
        'Play as a group gives one code for everyone. In a race, each hunts fleets of their own and the fewest shots win. In duels, you meet whoever is free and each win is a point. If you lose the page, enter the code again.',
        'A group lasts from week to week, and adds up its rounds. Each member has a pass: type it on the home page of any device to be yourself there.',
      ],
    },
    {
      title: 'Every day',
      text: [
        'The daily board is one fleet a day, the same for everyone, with one try. The puzzle has no luck at all, and training brings back your costliest shots.',
        'After a solo win, Challenge a friend gives a link to the fleet that you sank, open for a week.',
      ],
    },
    {
      title: 'A game over days',
      text: [
        'Under Options, beside Play a friend, set the clock to a day or more. Place your fleet, send the link and leave: the home page says when it is your move.',
      ],
    },
    {
      title: 'With no network',
      text: [
        'After one visit, Plouf opens with no network: solo, the computer, two on one device, puzzles and training. Such a game stays on the device, and counts in no total. This needs an address that starts with https.',
        'To install it, choose Install in the browser’s menu. On an iPhone or an iPad, choose Share, then Add to Home Screen: that copy has games of its own, so paste your private link in its field for a code.',
      ],
    },
    {
      title: 'Your private link',
      text: [
        'There is no account: this browser remembers you. To go on elsewhere, open your private link there. It is under My games, and under Share in a room.',
        'Whoever has it can play as you, so keep it to yourself. To invite someone, send the room’s link or code instead.',
      ],
    },
    {
      title: 'Privacy',
      text: [
        'The server keeps your games, the name that you play under, and a fingerprint of this browser’s secret. One cookie holds a spare copy of that secret. There is no advertising and no tracker, and your network address is not stored.',
        'Anyone with a game’s link can read its names and shots. Games stay until you ask, or for as long as the host has set. Under My games you can download yours, or choose Forget me.',
      ],
    },
    {
      title: 'Fair play',
      text: [
        'Each fleet is sealed with a fingerprint before the first shot. When the game ends, your browser checks both fleets, every answer and every shot of the computer.',
        'The Admiral remembers the last five fleets that you hid against it under the same rules. It never sees the one that you are playing.',
      ],
    },
  ],
};
