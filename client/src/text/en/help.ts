export const help = {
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
    ['R', 'Rotate a ship'],
    ['Esc', 'Put a power away'],
  ],
  fair: 'Fair play',
  fairWhy:
    'Each fleet is sealed with a fingerprint before the first shot. When the game ends, your browser checks both fleets, every answer and every shot of the computer.',
};
