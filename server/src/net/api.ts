import { refuse, type RefusalCode, type Site } from '@plouf/shared';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { addressOf, isLoopback } from './address.ts';
import { readCode } from './commands.ts';
import type { Limits } from './limits.ts';

export type ApiServices = {
  settings: Settings;
  rooms: Rooms;
  limits: Limits | null;
  lanAddress: () => string | null;
};

export function sendRefusal(response: Response, status: number, code: RefusalCode, message?: string): void {
  if (status === 429 || status === 503) response.set('Retry-After', '10');
  response
    .status(status)
    .set('Cache-Control', 'no-store')
    .json({ error: refuse(code, message).error });
}

/** The private address is told only to a browser on this very machine: a Host header alone proves nothing. */
function siteOf(request: Request, { settings, lanAddress }: ApiServices): Site {
  if (settings.publicUrl !== null) return { url: settings.publicUrl, lan: false };
  const asked = URL.parse(`http://${request.headers.host ?? ''}`);
  const isProxied = ['x-forwarded-for', 'x-real-ip', 'forwarded'].some((header) => header in request.headers);
  const isLocal = !isProxied && isLoopback(request.socket.remoteAddress ?? '');
  if (!asked || !isLoopback(asked.hostname) || !isLocal) return { url: null, lan: false };
  const address = lanAddress();
  return {
    url: address && `http://${address}${asked.port && `:${asked.port}`}${settings.basePath}`,
    lan: true,
  };
}

export function limitRequests({ settings, limits }: ApiServices): RequestHandler {
  return async (request, response, next) => {
    const address = addressOf(request, settings.trustedProxies);
    if (!limits || (await limits.requests.spend({ address }))) next();
    else sendRefusal(response, 429, 'rate-limited');
  };
}

export function api(services: ApiServices): Router {
  const { settings, rooms, limits } = services;
  const spenderOf = (request: Request) => ({ address: addressOf(request, settings.trustedProxies) });
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-cache');
      next();
    })
    .get('/site', (request, response) => void response.json(siteOf(request, services)))
    .get('/rooms', async (_request, response) => void response.json({ rooms: await rooms.listLive() }))
    .get('/games/:code', async (request, response) => {
      if (await limits?.wrongCodes.isSpent(spenderOf(request)))
        return sendRefusal(response, 429, 'rate-limited');
      const code = readCode(request.params.code);
      const record = code === null ? null : await rooms.readRecord(code);
      if (record) return void response.json(record);
      await limits?.wrongCodes.spend(spenderOf(request));
      sendRefusal(response, 404, 'room-not-found');
    })
    .use((_request, response) => sendRefusal(response, 404, 'bad-request', 'There is no such route.'));
}
