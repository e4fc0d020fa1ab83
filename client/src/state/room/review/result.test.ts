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
  ['a rival sunk', true, ended('duel', 0), 'easy', false],
  ['a rival who resigns', false, ended('duel', 0, 'resigned'), 'expert', false],
  ['a loss', false, ended('duel', 1), 'expert', false],
])('confetti for %s: %s', (_, earned, game, playedLike, isBest) => {
  expect(earnsCheers(game, 0, { playedLike }, isBest)).toBe(earned);
});

test('skill is never below 0, and a game given up after two shots is not judged', async () => {
  await loadLanguage('en');
  const findings = { assessment: { score: -12, playedLike: 'random' }, fortune: 'lucky' };
  expect(verdictOf(ended('solo', 0), 0, 0, findings)).toEqual({
    verdict: 'The sea was kind, and you aimed more or less at random.',
    skill: 0,
  });
  expect(verdictOf(ended('solo', 1, 'resigned', { shots: 2 }), 0, 0, findings).skill).toBeNull();
});

test('nobody is called lucky who took longer than the 95.4 shots of firing blindly', async () => {
  await loadLanguage('en');
  const findings = { assessment: { score: 0, playedLike: 'random' }, fortune: 'lucky' };
  const verdictAfter = (shots) => verdictOf(ended('solo', 0, 'sunk', { shots }), 0, 0, findings).verdict;
  expect(verdictAfter(95)).toMatch(/^The sea was kind/);
  expect(verdictAfter(96)).toMatch(/^The sea was fair/);
});
