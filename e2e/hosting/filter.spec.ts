import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, test } from '../support/fixtures.ts';
import { button, start } from '../support/play.ts';

test('behind a filter that takes a WebSocket upgrade and never answers, the game is played by polling @soak', async ({
  visit,
  server,
  excused,
}) => {
  const held = [];
  const filter = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    const outgoing = request({ host: '127.0.0.1', port: server.port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  filter.on('upgrade', (_, socket) => held.push(socket.on('error', () => undefined)));
  await once(filter.listen(0, '127.0.0.1'), 'listening');
  excused.push(/WebSocket/);
  try {
    const page = await visit('', { baseURL: `http://127.0.0.1:${filter.address().port}/` });
    await start(page, 'Play a friend');
    await button(page, 'Ready').click();
    await expect(page.getByText('Your fleet is hidden.').first()).toBeVisible();
    expect(held.length).toBeGreaterThan(0);
    await page.close();
  } finally {
    for (const socket of held) socket.destroy();
    filter.close().closeAllConnections();
  }
});
