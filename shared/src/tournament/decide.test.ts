import { describe, expect, test } from 'vitest';
import { openChallenge, phaseOf, rankingOf, replay, UNSTARTED_CLOSES_AFTER_MS } from './index.ts';
import { Contest, SETUP, won } from './testing/contest.ts';

const START = { type: 'start', player: 'host' } as const;
const END = { type: 'end', player: 'host' } as const;
const namesOf = ({ state }: Contest) => state.entries.map((entry) => entry.name);

describe('the phase', () => {
  test('runs from the start for its minutes, to the millisecond', () => {
    const contest = new Contest();
    expect(phaseOf(contest.state, 5_000)).toBe('open');
    contest.send(START);
    expect([1_200_999, 1_201_000].map((now) => phaseOf(contest.state, now))).toEqual(['running', 'closed']);
  });

  test('closes after a week if nobody starts it, and cannot start then', () => {
    const contest = new Contest();
    contest.now += UNSTARTED_CLOSES_AFTER_MS;
    expect([phaseOf(contest.state, contest.now), contest.send(START)]).toEqual(['closed', 'wrong-phase']);
  });

  test('is the host’s alone to change, and each change is safe to send again', () => {
    const contest = new Contest();
    contest.join('p1');
    const asEntrant = [START, END, { type: 'remove', entrant: 1 }].map((command) =>
      contest.send({ ...command, player: 'p1' }),
    );
    expect(asEntrant).toEqual(['not-host', 'not-host', 'not-host']);
    expect([START, START, END, END, START].map((command) => contest.send(command))).toEqual([
      'started',
      '',
      'ended',
      '',
      '',
    ]);
  });
});

describe('entering', () => {
  test('is open until the close, and an entrant can still come back after it', () => {
    const contest = Contest.running('race', 1);
    expect(contest.join('late')).toBe('entered');
    contest.send(END);
    expect([contest.join('later'), contest.join('p1', 'Other')]).toEqual(['wrong-phase', '']);
    expect(namesOf(contest)).toEqual(['p1', 'late']);
  });

  test('a name that is taken gets a number, within the length of a name', () => {
    const contest = new Contest();
    const long = 'x'.repeat(24);
    ['Zoé', 'ZOÉ', 'Zoe\u0301', long, long].forEach((name, index) => contest.join(`p${index}`, name));
    expect(namesOf(contest)).toEqual(['Zoé', 'ZOÉ 2', 'Zoe\u0301 3', long, `${'x'.repeat(22)} 2`]);
  });

  test('stops at 200, until someone is removed, who cannot come back', () => {
    const contest = Contest.running('race', 200);
    expect(contest.join('one more')).toBe('tournament-full');
    const remove = (entrant) => contest.send({ type: 'remove', player: 'host', entrant });
    expect([remove(7), remove(7), remove(999)]).toEqual(['removed', '', 'not-entered']);
    expect([contest.join('p7'), contest.next(7), contest.join('one more')]).toEqual([
      'removed',
      'removed',
      'entered',
    ]);
  });

  test('a player who was forgotten keeps their score, but not their entry', () => {
    const contest = Contest.running('race', 1);
    contest.record({ type: 'forgotten', player: 'p1' });
    expect([contest.join('p1'), rankingOf(contest.state).length]).toEqual(['removed', 1]);
  });
});

describe('a race', () => {
  test('deals each board once, in order, and only while it runs', () => {
    const contest = new Contest();
    contest.join('p1');
    expect([contest.next(2), contest.next(1)]).toEqual(['not-entered', 'wrong-phase']);
    contest.send(START);
    expect([contest.next(1), contest.next(1)]).toEqual(['dealt', '']);
    contest.finish(1, won(0, 9));
    expect(contest.next(1)).toBe('dealt');
    contest.finish(1, won(0, 9));
    expect(contest.next(1)).toBe('wrong-phase');
    expect(contest.state.matches.map((match) => match.board)).toEqual([0, 1]);
  });

  test('the daily board takes entrants until midnight, and deals for an hour more', () => {
    const contest = new Contest({ host: null, daily: { day: '1970-01-01', nextAt: 50_000 } });
    contest.join('p1');
    contest.now = 50_000;
    expect([contest.join('p2'), contest.next(1), contest.state.endsAt]).toEqual([
      'wrong-phase',
      'dealt',
      3_650_000,
    ]);
  });

  test('a challenge is under way, with its host’s game counted', () => {
    const setup = { ...SETUP, commitments: ['a'] };
    const state = replay(openChallenge(setup, { player: 'host', name: 'Anne' }, 'AAAAAA', won(0, 12), 0));
    expect([phaseOf(state, 0), rankingOf(state)]).toMatchObject(['running', [{ score: 12, played: 1 }]]);
  });
});
