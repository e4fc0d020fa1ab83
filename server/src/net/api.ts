import { refuse, slowDown, type Refused, type Site } from '@plouf/shared';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { addressOf, isLoopback } from './address.ts';
import type { CodeGuard } from './code-guard.ts';
import { readCode } from './commands.ts';
import type { Limits } from './limits.ts';

export type ApiServices = {
  settings: Settings;
  rooms: Rooms;
  limits: Limits | null;
  codes: CodeGuard | null;
  lanAddress: () => string | null;
};

const OUTAGE_RETRY_MS = 10_000;

export function sendRefusal(response: Response, status: number, { error }: Refused): void {
  const retryMs = error.retryMs ?? (status === 503 ? OUTAGE_RETRY_MS : null);
  if (retryMs !== null) response.set('Retry-After', String(Math.ceil(retryMs / 1000)));
  response.status(status).set('Cache-Control', 'no-store').json({ error });
}

/** The private address is told only to a browser on this very machine: a Host header alone proves nothing. */
function invitationOf(request: Request, { settings, lanAddress }: ApiServices): Pick<Site, 'url' | 'lan'> {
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
    const shortage = await limits?.requests.spend({ address });
    if (shortage) sendRefusal(response, 429, slowDown(shortage.retryMs));
    else next();
  };
}

/** Counts a route's `:code` as one try of a code. */
export function guardCode({ settings, codes }: ApiServices): RequestHandler<{ code: string }> {
  return async (request, response, next) => {
    const address = addressOf(request, settings.trustedProxies);
    const shortage = await codes?.try({ address }, readCode(request.params.code));
    if (shortage) sendRefusal(response, 429, slowDown(shortage.retryMs));
    else next();
  };
}

export function api(services: ApiServices): Router {
  const { rooms } = services;
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-cache');
      next();
    })
    .get('/site', (request, response) => {
      const { names, legalUrl } = services.settings;
      response.json({ ...invitationOf(request, services), names, legalUrl } satisfies Site);
    })
    .get('/rooms', async (_request, response) => void response.json({ rooms: await rooms.live.list() }))
    .get('/games/:code', guardCode(services), async (request, response) => {
      const code = readCode(request.params.code);
      const read = code === null ? refuse('room-not-found') : await rooms.readRecord(code);
      if (read.ok) response.json(read.record);
      else sendRefusal(response, read.error.code === 'sealed' ? 403 : 404, read);
    })
    .use((_request, response) =>
      sendRefusal(response, 404, refuse('bad-request', 'There is no such route.')),
    );
}
