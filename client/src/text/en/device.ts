export default {
  how: 'Each of you hides a fleet while the other looks away. Then you can both watch: no ship shows until it is sunk.',
  player: ['First player', 'Second player'],
  sameName: 'Choose two different names, to tell whose turn it is.',
  start: 'Start',
  pass: (name: string): string => `Pass the device to ${name}`,
  lookAway: (name: string): string => `${name}, no peeking!`,
  lift: (name: string): string => `I am ${name}`,
  places: (name: string): string => `${name}, place your fleet`,
  hide: 'Hide',
};
