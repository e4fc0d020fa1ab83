import { EMPTY_GAME, PRESETS } from '@plouf/shared';
import { expect, test } from 'vitest';
import { loadLanguage } from '../../../text/language.svelte.ts';
import { tellOutcome } from '../../../text/result.ts';
import { earnsCheers, verdictOf } from './result.ts';

function ended(mode, winner, reason = 'sunk', { level = undefined, shots = 20 } = {}) {
  const attack = { ...EMPTY_GAME.attacks[0], score: shots };
  const players = [{ name: 'Anne' }, { name: 'Bob', level }];
  return {
    ...EMPTY_GAME,
    rules: PRESETS.classic,
    mode,
    players,
    attacks: [attack, attack],
    ending: { winner, reason },
  };
}

test.each([
  ['en', 'You sank Bob’s fleet', ended('duel', 0), 0],
  ['en', 'Anne sank your fleet', ended('duel', 0), 1],
  ['en', 'The Admiral sank Anne’s fleet', ended('computer', 1, 'sunk', { level: 'expert' }), null],
  ['en', 'You won against Bob', ended('duel', 0, 'resigned'), 0],
  ['en', 'The fleet is still afloat', ended('solo', 1, 'resigned'), 0],
  ['fr', 'Bob a coulé la flotte d’Anne', ended('duel', 1), null],
  ['fr', 'Vous avez coulé la flotte du Capitaine', ended('computer', 0, 'sunk', { level: 'normal' }), 0],
  ['fr', 'Vous avez coulé la flotte de l’Amiral', ended('computer', 0, 'sunk', { level: 'expert' }), 0],
])('the card’s title in %s: %s', async (language, title, game, viewer) => {
  await loadLanguage(language);
  expect(tellOutcome(game, viewer)).toBe(title);
});

test.each([
  ['a solo game fired at random', false, ended('solo', 0), 'random', false],
  ['a solo game played like the Captain', true, ended('solo', 0), 'normal', false],
  ['a personal best', true, ended('solo', 0), 'easy', true],
  ['a personal best that was fired at random', false, ended('solo', 0), 'random', true],
  ['a rival sunk', true, ended('duel', 0), 'easy', false],
  ['a rival who resigns', false, ended('duel', 0, 'resigned'), 'expert', false],
  ['a loss', false, ended('duel', 1), 'expert', false],
])('confetti for %s: %s', (_, earned, game, playedLike, isBest) => {
  expect(earnsCheers(game, 0, { playedLike }, isBest)).toBe(earned);
});

test('skill is never below 0, and a game given up after two shots is not judged', async () => {
  await loadLanguage('en');
  const findings = { assessment: { score: -12, playedLike: 'random' }, admiralShots: null };
  expect(verdictOf(ended('solo', 0), 0, 0, findings)).toEqual({
    verdict: 'You aimed more or less at random.',
    skill: 0,
  });
  expect(verdictOf(ended('solo', 1, 'resigned', { shots: 2 }), 0, 0, findings).skill).toBeNull();
});

test.each([
  [52, 45, 0.8, '7 shots more than the Admiral: aim cost 10, and luck saved 3.'],
  [40, 45, 1, '5 shots fewer than the Admiral: aim cost none, and luck saved 5.'],
  [50, 45, 0.9, '5 shots more than the Admiral: aim cost 5, and luck changed nothing.'],
  [45, 45, 1, 'As many shots as the Admiral: aim cost none, and luck changed nothing.'],
])(
  '%i shots against the Admiral’s %i, with %f of its chances',
  async (shots, admiralShots, skill, sentence) => {
    await loadLanguage('en');
    const findings = { assessment: { score: 80, playedLike: 'normal' }, admiralShots, summary: { skill } };
    expect(verdictOf(ended('solo', 0, 'sunk', { shots }), 0, 0, findings).verdict).toBe(
      `You aimed like the Captain. ${sentence}`,
    );
  },
);
