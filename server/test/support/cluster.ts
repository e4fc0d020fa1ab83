import type { Environment } from '../../src/settings.ts';
import { BuiltServer } from './built-server.ts';
import { readMetric } from './client.ts';
import { createPostgresDatabase } from './databases.ts';
import { startNginx, startPostgres, startRedis, type Service } from './services.ts';
import { until } from './until.ts';

export type Cluster = {
  postgres: Service;
  redis: Service;
  nginx: Service;
  servers: [BuiltServer, BuiltServer];
};

export async function hearEachOther(servers: readonly BuiltServer[]): Promise<void> {
  for (const server of servers)
    await until(async () => (await readMetric(server, 'plouf_peers')) >= servers.length - 1);
}

/** Two servers, started together on an empty database, behind nginx. */
export async function startCluster(env: Environment = {}): Promise<Cluster> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const DATABASE_URL = await createPostgresDatabase(postgres.url);
  const start = (): Promise<BuiltServer> =>
    BuiltServer.start({ ...env, DATABASE_URL, REDIS_URL: redis.url, TRUST_PROXY: '1' });
  const servers = await Promise.all([start(), start()]);
  const nginx = await startNginx([servers[0].port, servers[1].port]);
  await hearEachOther(servers);
  return { postgres, redis, nginx, servers };
}
