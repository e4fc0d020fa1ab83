import { expect, test } from 'vitest';
import { parseSettings } from './settings.ts';
import { UsageError } from './usage-error.ts';

test('unset and empty variables give the defaults', () => {
  expect(parseSettings({ PORT: '', HOST: ' ' })).toEqual({
    port: 3000,
    host: null,
    database: 'data/plouf.db',
    redisUrl: null,
    basePath: '/',
    publicUrl: null,
    trustedProxies: 0,
    maxConnections: 20_000,
    rateLimit: true,
    logLevel: 'info',
    keepDays: null,
    names: 'chosen',
    legalUrl: null,
  });
});

test.each([
  [{ BASE_PATH: 'plouf' }, { basePath: '/plouf/' }],
  [{ BASE_PATH: '/a//b/' }, { basePath: '/a/b/' }],
  [{ PUBLIC_URL: 'https://a.example' }, { publicUrl: 'https://a.example/' }],
  [{ PUBLIC_URL: 'https://a.example/', BASE_PATH: '/b' }, { publicUrl: 'https://a.example/b/' }],
  [{ PUBLIC_URL: 'https://a.example/b', BASE_PATH: '/b' }, { publicUrl: 'https://a.example/b/' }],
  [
    { RATE_LIMIT: 'OFF', LOG_LEVEL: 'Debug' },
    { rateLimit: false, logLevel: 'debug' },
  ],
  [
    { KEEP_DAYS: ' 30 ', NAMES: 'Generated' },
    { keepDays: 30, names: 'generated' },
  ],
  [{ DATABASE_URL: 'C:\\Plouf\\games.db' }, { database: 'C:\\Plouf\\games.db' }],
  [{ DATABASE_URL: 'postgresql://db/plouf', REDIS_URL: 'rediss://cache' }, { redisUrl: 'rediss://cache' }],
])('%j is read as %j', (env, settings) => {
  expect(parseSettings(env)).toMatchObject(settings);
});

test.each([
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['PORT', '-1'],
  ['DATABASE_URL', 'mysql://root:hunter2@db/plouf'],
  ['DATABASE_URL', ':memory:'],
  ['DATABASE_URL', 'file::memory:'],
  ['DATABASE_URL', 'file:./dev.db'],
  ['REDIS_URL', 'cache:6379'],
  ['BASE_PATH', '/a/../b'],
  ['BASE_PATH', '/:room'],
  ['BASE_PATH', 'https://a.example/b'],
  ['PUBLIC_URL', 'a.example'],
  ['PUBLIC_URL', 'https://me:hunter2@a.example'],
  ['TRUST_PROXY', 'true'],
  ['MAX_CONNECTIONS', '0'],
  ['RATE_LIMIT', 'no'],
  ['LOG_LEVEL', 'loud'],
  ['KEEP_DAYS', '0'],
  ['KEEP_DAYS', '30d'],
  ['NAMES', 'random'],
  ['LEGAL_URL', 'javascript:alert(1)'],
  ['LEGAL_URL', 'example.org/legal'],
])('%s=%s is refused by name, and no password is repeated', (name, value) => {
  const parse = (): unknown => parseSettings({ [name]: value });
  expect(parse).toThrow(UsageError);
  expect(parse).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`));
});
