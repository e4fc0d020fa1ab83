import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, ROOT, scratchFolder } from '../support/machine.ts';
import { Service } from '../support/services.ts';

/** `authority` is the certificate of Caddy's internal authority, which nothing trusts unless it is given it. */
export type Caddy = Service & { authority: string };

/** The file that hosts are given, unchanged. */
export const SMALL_SERVER = readFileSync(join(ROOT, 'deploy', 'Caddyfile'), 'utf8');

/** What a Cloudflare tunnel does: it ends the TLS, and adds the visitor to any X-Forwarded-For that they sent. */
export const tunnel = (host = '{hostport}'): string => `{$PLOUF_DOMAIN} {
  reverse_proxy {$PLOUF_UPSTREAM} {
    trusted_proxies 127.0.0.0/8
    header_up Host ${host}
    header_up -X-Forwarded-Host
    header_up Cf-Connecting-Ip {remote_host}
  }
}`;

/** Serves `https://localhost` on loopback. It asks no public authority, and leaves the system's trust store alone. */
export async function startCaddy(site: string, upstreamPort: number, port?: number): Promise<Caddy> {
  const folder = scratchFolder();
  const address = `localhost:${port ?? (await freePort())}`;
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    'grace_period 1ms',
  ];
  // A file has one block of global options, which is a brace alone on its line.
  const withBlock = /^\{$/m.test(site) ? site : `{\n}\n${site}`;
  writeFileSync(join(folder, 'Caddyfile'), withBlock.replace(/^\{$/m, ['{', ...options].join('\n')));
  const env = {
    PATH: process.env.PATH,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
    PLOUF_DOMAIN: address,
    PLOUF_UPSTREAM: `127.0.0.1:${upstreamPort}`,
  };
  const caddy = await new Service(
    `https://${address}/`,
    () => spawn('caddy', ['run'], { cwd: folder, env }),
    (output) => output.includes('certificate obtained successfully') && output.includes('releasing lock'),
    'SIGKILL',
  ).start();
  return Object.assign(caddy, {
    authority: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'), 'utf8'),
  });
}
