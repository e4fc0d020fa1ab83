export default {
  width: 'Width',
  height: 'Height',
  riverTip: 'A height of 1 makes a river.',
  fleet: 'Ship lengths',
  touching: 'Ships may touch',
  turn: 'Turns',
  turns: { single: 'One shot each', streak: 'Fire again after a hit', salvo: 'Salvo' },
  reveal: 'A shot reveals',
  reveals: { result: 'Only its result', wreck: 'The ship, once sunk', length: 'The length, at each hit' },
  sample: 'One way to lay this fleet',
  linkWhy: 'Whoever opens it finds these rules already chosen, and picks a way to play.',
};
