import { chownSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { Bot, expectNothingLost, freePort, plouf, scratchFolder, until } from '../support/index.ts';
import { Buildah } from './buildah.ts';

// Only root can mount an image without entering a user namespace first.
test.skipIf(process.getuid?.() !== 0)(
  'the image serves as an ordinary user, tells its health, stops cleanly and keeps its games in its volume',
  async () => {
    const buildah = new Buildah();
    buildah.makeBase('base');
    const context = scratchFolder();
    cpSync(join(inject('project'), 'node_modules', 'plouf'), context, {
      recursive: true,
      verbatimSymlinks: true,
    });
    const strays = ['.env', 'backup.db', 'monday'];
    for (const name of strays) writeFileSync(join(context, 'deploy', name), 'private');
    const options = ['--isolation=chroot', '--pull-never', '--format=docker', '--build-arg=NODE_IMAGE=base'];
    buildah.run('build', ...options, '-f', join(context, 'deploy', 'Dockerfile'), '-t', 'plouf', context);
    const { config } = JSON.parse(buildah.run('inspect', '--type=image', 'plouf')).Docker;
    expect(config.Volumes).toEqual({ '/data': {} });

    const volume = scratchFolder();
    chownSync(volume, 1000, 1000);
    const port = await freePort();
    const site = { url: `http://127.0.0.1:${port}/games/` };
    const settings = [`PORT=${port}`, 'HOST=127.0.0.1', 'BASE_PATH=/games'].map((pair) => `--env=${pair}`);
    const run = (container: string, args: string[]) => {
      const command = [
        ...buildah.command,
        'run',
        '--isolation=chroot',
        `--volume=${volume}:/data`,
        ...settings,
      ];
      return plouf([container, '--', ...args], {}, { command });
    };
    const health = async (container: string) =>
      (await run(container, config.Healthcheck.Test.slice(1))).status;

    /** Runs a new container for as long as `use` takes. */
    async function serve(use: () => Promise<void>): Promise<void> {
      const container = buildah.run('from', '--pull-never', 'plouf');
      // In a chroot, Buildah would lay a volume of its own over the one that it is given.
      buildah.run('config', '--volume=/data-', container);
      expect(await health(container)).toBe(1);
      const shipped = readdirSync(join(buildah.run('mount', container), 'opt/plouf/deploy'));
      expect(shipped.filter((name) => strays.includes(name))).toEqual([]);
      // The shell only notes the process, which then becomes the image's own command.
      const noted = [
        'sh',
        '-c',
        'echo $$ > /data/pid && exec "$@"',
        'sh',
        ...config.Entrypoint,
        ...config.Cmd,
      ];
      const exit = run(container, noted);
      const pidFile = join(volume, 'pid');
      const pid = await until(() => (existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'))) || null);
      rmSync(pidFile);
      try {
        await until(async () => (await health(container)) === 0);
        expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/^Uid:\t1000\t/m);
        await use();
      } finally {
        process.kill(pid, 'SIGTERM');
      }
      expect(await exit).toMatchObject({ status: 0, stderr: expect.stringContaining('Stopping') });
    }

    const bot = new Bot(site);
    await serve(async () => (await bot.create({ mode: 'computer', level: 'expert' })).play());
    await serve(() => expectNothingLost(site, [bot]));
  },
);
