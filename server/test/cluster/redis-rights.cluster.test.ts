import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { hearEachOther } from '../support/cluster.ts';
import { BuiltServer, Client, Duel, freshDatabase, later, plouf, until } from '../support/index.ts';
import { startRedis } from '../support/services.ts';

test('a Redis user with no channels is refused at the start, and one who loses them later is in an outage', async () => {
  const redis = await startRedis();
  const admin = new Redis(redis.url);
  later(() => admin.disconnect());
  const setUser = (...rules: string[]) => admin.call('acl', 'setuser', 'plouf', ...rules);
  const as = (password: string): string => redis.url.replace('//', `//plouf:${password}@`);
  const env = { DATABASE_URL: await freshDatabase(), REDIS_URL: as('secret') };
  await setUser('on', '>secret', '+@all', 'resetchannels');
  for (const [REDIS_URL, cause] of [
    [as('secret'), /NOPERM.*channel/],
    [as('wrong'), /WRONGPASS/],
  ] as const) {
    const exit = await plouf([], { ...env, REDIS_URL, PORT: '0' });
    expect(exit).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }

  await setUser('&plouf*');
  const servers = await Promise.all([BuiltServer.start(env), BuiltServer.start(env)]);
  await hearEachOther(servers);
  const duel = await Duel.start(servers[0], { guestSite: servers[1] });
  await until(() => duel.waiter.presence?.online.every(Boolean));
  await setUser('resetchannels');
  await until(() => servers.every((server) => server.output.includes('Redis is out of reach')));
  const finders = servers.map((server) => new Client(server));
  for (const finder of finders) await finder.must('room:find', {});
  expect(duel.waiter.presence).toMatchObject({ online: [true, true], claimAt: null });

  await setUser('&plouf*');
  await until(() => finders.every((finder) => finder.presence?.online.every(Boolean)));
});
