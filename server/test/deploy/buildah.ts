import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../support/machine.ts';

const TOOLS = ['sh', 'env', 'cp', 'rm', 'ln', 'mkdir', 'chown', 'tar', 'gzip'].map(
  (name) => `/usr/bin/${name}`,
);

/** Buildah with a store of its own. It needs no container engine, and pulls nothing. */
export class Buildah {
  private readonly folder = scratchFolder();
  readonly command = [
    'buildah',
    '--storage-driver=vfs',
    `--root=${join(this.folder, 'images')}`,
    `--runroot=${join(this.folder, 'run')}`,
  ];

  constructor() {
    chmodSync(this.folder, 0o755);
  }

  run(...args: string[]): string {
    const [program = '', ...options] = this.command;
    return execFileSync(program, [...options, ...args], { encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** Stands for the Node image: this machine's Node and npm, a few tools, and the libraries that they load. */
  makeBase(name: string): void {
    const container = this.run('from', 'scratch');
    const root = this.run('mount', container);
    const copy = (from: string, to = from): void =>
      cpSync(from, join(root, to), { recursive: true, dereference: true });
    const libraries = execFileSync('ldd', [process.execPath, ...TOOLS], { encoding: 'utf8' });
    for (const path of [...TOOLS, ...new Set(libraries.match(/\/\S+\.so\S*/g))]) copy(path);
    copy('/bin/sh');
    copy(process.execPath, '/usr/local/bin/node');
    copy(dirname(dirname(realpathSync(process.env.npm_execpath!))), '/usr/local/lib/npm');
    execFileSync('ln', ['-s', '../lib/npm/bin/npm-cli.js', join(root, 'usr/local/bin/npm')]);
    mkdirSync(join(root, 'tmp'));
    chmodSync(join(root, 'tmp'), 0o1777);
    this.run('config', '--env', 'PATH=/usr/local/bin:/usr/bin', container);
    this.run('commit', '--rm', container, name);
  }
}
