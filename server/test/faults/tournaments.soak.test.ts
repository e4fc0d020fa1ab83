import { seededRandom } from '@plouf/shared';
import { expect, test } from 'vitest';
import { BuiltServer, Client, plouf, readMetric, scratchDatabase, times, until } from '../support/index.ts';
import { Lesson, readTournament } from '../support/lesson.ts';
import { expectScoresOfRooms, Pupil } from '../support/pupil.ts';

test.each(['race', 'duels'] as const)(
  'killed again and again, a %s loses no entry, pairing or result, and deals nothing twice',
  async (format) => {
    const server = await BuiltServer.start();
    const [{ code, host }] = await Lesson.start(server, { format, boards: 12, rules: { turnSeconds: 600 } });
    const pupils = times(15, () => new Pupil(server, code));
    let isOver = false;
    const playing = Promise.all(pupils.map(async (pupil) => (await pupil.enter()).play())).finally(
      () => (isOver = true),
    );
    const progress = (): number =>
      pupils.reduce((sum, { id, rooms }) => sum + Math.sign(id) + rooms.length, 0);
    const random = seededRandom(format);
    for (let kills = 0; kills < 7; kills++) {
      const target = progress() + 2 + random(14);
      await until(() => progress() >= target || isOver);
      await server.restart('SIGKILL');
    }
    if (format === 'race') await playing;
    await (await host.connected()).must('tournament:end', { code });
    await playing;
    await expectScoresOfRooms(server, code, pupils);
    expect(server.output).not.toContain('"level":"error"');

    const record = await readTournament(server, code);
    const [backup, copy] = [scratchDatabase(), scratchDatabase()];
    expect(await plouf(['backup', backup], server.env)).toMatchObject({ status: 0 });
    expect(await plouf(['copy', backup, copy])).toMatchObject({ status: 0 });
    const copied = await readTournament(await BuiltServer.start({ DATABASE_URL: copy }), code);
    expect(copied.games).toEqual(record.games);
    expect(copied.tournament.entrants).toEqual(
      record.tournament.entrants.map((each) => ({ ...each, online: false })),
    );
  },
);

test.each(['race', 'duels'] as const)(
  'with the limits on, 60 pupils at one address play a %s with no refusal, beside a guesser',
  async (format) => {
    const server = await BuiltServer.startLimited();
    const [{ code, host }] = await Lesson.start(server, { format, rules: { turnSeconds: 600 } });
    const guesses = await Promise.all(
      times(20, () => new Client(server)).map(async (guesser) => {
        for (let tries = 0; tries < 20; tries++) await guesser.send('tournament:watch', { code: 'AA2AA2' });
        return [
          await guesser.answerTo('tournament:watch', { code: 'AA3AA3' }),
          await guesser.answerTo('room:join', { room: 'AA3AA3' }),
        ];
      }),
    );
    expect(new Set(guesses.flat())).toEqual(new Set(['rate-limited']));

    const pupils = await Promise.all(times(60, () => new Pupil(server, code).enter()));
    for (const { bot } of pupils) bot.paceMs = 30;
    const playing = Promise.all(pupils.map((pupil) => pupil.play()));
    await (format === 'race' ? playing : until(() => pupils.every(({ rooms }) => rooms.length >= 2)));
    await host.must('tournament:end', { code });
    await playing;
    expect(
      JSON.stringify(pupils.map(({ bot }) => bot.client.heard.filter(([, ack]) => ack.error))),
    ).not.toContain('rate-limited');
    expect(await readMetric(server, 'plouf_commands_total{command="tournament:join",answer="ok"')).toBe(60);
  },
);
