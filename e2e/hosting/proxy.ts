import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { later } from '../../server/test/support/machine.ts';

export type Proxy = {
  port: number;
  /** The paths that it was asked for and does not pass on. */ strays: string[];
  upgrades: number;
};

/** A reverse proxy for one sub-path. Without `upgrade` it drops the Upgrade header, as one that was not set up for it does. */
export async function startProxy(
  port: number,
  basePath: string,
  { upgrade }: { upgrade: boolean },
): Promise<Proxy> {
  const proxy: Proxy = { port: 0, strays: [], upgrades: 0 };
  const headersOf = ({ headers }: IncomingMessage) => ({ ...headers, 'x-forwarded-for': '192.0.2.1' });

  const http = createServer((request, response) => {
    const { method, url: path = '' } = request;
    if (!`${path}/`.startsWith(basePath)) {
      proxy.strays.push(path);
      return void response.writeHead(404).end();
    }
    const { upgrade: _, connection: __, ...headers } = headersOf(request);
    const onward = forward({ host: '127.0.0.1', port, method, path, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  if (upgrade) {
    http.on('upgrade', (request, socket) => {
      proxy.upgrades++;
      const lines = Object.entries(headersOf(request)).map(([name, value]) => `${name}: ${value}`);
      const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
      onward.write([`GET ${request.url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
      socket
        .on('error', () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    });
  }
  await once(http.listen(0, '127.0.0.1'), 'listening');
  later(() => http.close().closeAllConnections());
  proxy.port = (http.address() as AddressInfo).port;
  return proxy;
}
