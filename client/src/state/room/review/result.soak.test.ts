import { allCells, hasCell, pick, randomFleet, seededRandom } from '@plouf/shared';
import { admiralShots, assess, chooseMove, draftReview, positionOf, summarize } from '@plouf/shared/solver';
import { rulesOf, Table } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { resultText } from '../../../text/result.ts';
import { loadLanguage } from '../../../text/language.svelte.ts';
import { earnsCheers, resultOf } from './result.ts';

const SENTENCE =
  /^You aimed (.+)\. (?:As many shots as|(\d+) shots? (more|fewer) than) the Admiral: aim cost (none|\d+), and luck (?:changed nothing|(cost|saved) (\d+))\.$/;

test('over 2,000 games, each sentence of the end card agrees with the figures beside it', async () => {
  await loadLanguage('en');
  const random = seededRandom('cards');
  const costs = { random: [], expert: [] };
  for (let round = 0; round < 2_000; round++) {
    const request = {
      mode: 'solo',
      rules:
        round % 20
          ? { width: 9 + (round % 3), height: 1, fleet: [2, 1] }
          : { width: 5, height: 4, fleet: [3, 2] },
    };
    const rules = rulesOf(request);
    const table = new Table(request, randomFleet(rules, random));
    const level = pick(['random', 'easy', 'normal', 'expert'], random);
    while (!table.game.ending) {
      const position = positionOf(table.game, 0);
      const untried = allCells(rules).filter((cell) => !hasCell(position.shots, cell));
      table.play(
        0,
        level === 'random'
          ? { cells: [pick(untried, random)] }
          : chooseMove(position, level, `${round} ${table.game.move}`),
      );
    }
    const { game } = table;
    const reviews = draftReview(game.events, 0);
    const findings = {
      assessment: assess(reviews),
      summary: summarize(reviews),
      admiralShots: admiralShots(game.events, 0),
    };
    const { tallies, verdict } = resultOf(game, 0, 0, findings);
    expect(verdict).toMatch(SENTENCE);
    const [, aimed, gap = 0, more, aim, cost, luck = 0] = SENTENCE.exec(verdict);
    const told = {
      gap: more === 'more' ? +gap : 0 - gap,
      aim: +aim || 0,
      luck: cost === 'cost' ? +luck : 0 - luck,
    };
    expect([tallies[0].shots - tallies[1].shots, told.aim + told.luck]).toEqual([told.gap, told.gap]);
    expect(told.aim).toBeLessThanOrEqual(tallies[0].shots - 1);
    if (`You aimed ${aimed}.` === resultText().aimed(null, null))
      expect(earnsCheers(game, 0, findings.assessment, true)).toBe(false);
    costs[level]?.push(told.aim);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(costs.expert)).toBeLessThan(0.5);
  expect(mean(costs.random)).toBeGreaterThan(1);
});
