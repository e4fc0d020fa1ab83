import { beforeAll, expect, test } from 'vitest';
import { hearEachOther, startCluster, type Cluster } from '../support/cluster.ts';
import { Client, Crowd, Duel, expectNothingLost, readMetric, until } from '../support/index.ts';

let cluster: Cluster;
beforeAll(async () => void (cluster = await startCluster()));

async function playOn(crowd: Crowd): Promise<void> {
  const target = crowd.progress + 300;
  await until(() => crowd.progress > target);
}

test("a killed server's players go on through the other with nothing lost, and nobody stays shown online", async () => {
  const [doomed, survivor] = cluster.servers;
  const stranded = await Duel.start(survivor, { guestSite: doomed });
  await new Client(doomed).must('room:watch', { room: stranded.room });
  const [witness] = stranded.players;
  await until(() => witness.presence?.online[1] && witness.presence.spectators === 1);
  const crowd = new Crowd(16, cluster.nginx);
  await playOn(crowd);
  await until(async () => (await readMetric(doomed, 'plouf_sockets')) > 2);

  await doomed.stop('SIGKILL');
  await expectNothingLost(cluster.nginx, await crowd.finish());
  await until(() => witness.presence?.online[1] === false && witness.presence.spectators === 0);
  await doomed.start();
  await hearEachOther(cluster.servers);
});

test('a rolling restart loses no game', async () => {
  const crowd = new Crowd(8, cluster.nginx);
  for (const server of cluster.servers) {
    await playOn(crowd);
    expect(await server.stop('SIGTERM')).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('deadline'),
    });
    await server.start();
  }
  await expectNothingLost(cluster.nginx, await crowd.finish());
  for (const server of cluster.servers) expect(server.output).not.toContain('"level":"error"');
});
