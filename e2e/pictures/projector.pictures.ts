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
      for (let boards = 1 + (index % 3); boards > 0; boards--) await pupil.sinkBoard('normal');
    }),
  );
  const page = await visit(as(host, `t/${host.code}`), { viewport: { width: 1280, height: 720 } });
  await expect(page.getByRole('list', { name: 'Ranking' }).getByRole('listitem')).toHaveCount(PUPILS.length);
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', 'projector.png') });
});
