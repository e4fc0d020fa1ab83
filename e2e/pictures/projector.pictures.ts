import { join } from 'node:path';
import { ROOT } from '../../server/test/support/machine.ts';
import { Classmate } from '../support/classmates.ts';
import { expect, test } from '../support/fixtures.ts';
import { as } from '../support/scenes.ts';

const PUPILS = `Léa Hugo Chloé Mohamed Inès Lucas Jade Gabriel Manon Yanis Camille Noah Sarah Théo Adam
  Lina Raphaël Emma Sacha Maëlys Ibrahim Louise Nathan Aya Oscar Zoé Malik Alice Tom Nour`.split(/\s+/);

test.use({ settings: { PUBLIC_URL: 'https://plouf.example.org/' } });

test('the projector during a race', async ({ visit, server }) => {
  const host = await Classmate.host(server, { format: 'race', title: 'Friday’s class', minutes: 10 });
  const pupils = await Promise.all(PUPILS.map((name) => Classmate.join(server, host.code, name)));
  await host.order('tournament:start');
  await Promise.all(
    pupils.map(async (pupil, index) => {
      for (let boards = index % 3; boards > 0; boards--) await pupil.sinkBoard('normal');
      await pupil.order('tournament:next');
      const room = (await pupil.room())!;
      for (let shots = 4 + ((index * 7) % 19); shots > 0; shots--) await pupil.move(room, 'normal');
    }),
  );
  const page = await visit(as(host, `t/${host.code}`), { viewport: { width: 1280, height: 720 } });
  await expect(page.getByRole('list', { name: 'The race' }).getByRole('listitem')).toHaveCount(PUPILS.length);
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', 'projector.png') });
});

test('a class after five rounds', async ({ visit, server }) => {
  const host = new Classmate(server);
  const { code } = (await host.must('group:create', { title: 'Year 7 maths' })).group;
  const { passes } = (await host.must('group:add', { code, names: PUPILS.slice(0, 14) })).me;
  const pupils = Object.values(passes).map(() => new Classmate(server));
  for (const [index, pass] of Object.values(passes).entries())
    await pupils[index].must('group:join', { pass });
  for (let round = 0; round < 5; round++) {
    host.code = (
      await host.must('tournament:create', { format: 'race', boards: 1, group: code })
    ).tournament.code;
    await host.order('tournament:start');
    for (const [index, pupil] of pupils.entries()) {
      pupil.code = host.code;
      await pupil.must('tournament:join', { code: host.code });
      await pupil.sinkBoard(index % 5 < round ? 'normal' : 'easy');
    }
    await host.order('tournament:end');
    await expect
      .poll(async () => (await host.order('tournament:watch')).entrants[0].skill)
      .toEqual(expect.any(Number));
  }
  const page = await visit(as(host, `g/${code}`));
  await expect(page.getByRole('img', { name: /^Points in each round: \d/ })).toHaveCount(pupils.length);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', 'class.png') });
});
