export default {
  how: 'Each of you plays when they can. Nobody has to stay online.',
  long: 'These rules take some 40 turns each, which is months at this pace. Others end sooner:',
  choose: (preset: string): string => `Play ${preset}`,
  next: 'Next game',
  tell: 'Tell them it is their turn',
  tellWhy: 'Plouf sends no message. Pass this link on as you like: it opens the game.',
  link: 'Link to the game',
  offered: 'Rematch offered',
};
