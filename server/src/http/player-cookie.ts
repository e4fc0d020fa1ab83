import { AuthSchema, cleanName, parseShape, refuse } from '@plouf/shared';
import { parse } from 'cookie';
import express, { Router, type Request } from 'express';
import * as v from 'valibot';
import type { Settings } from '../settings.ts';
import { sendRefusal } from './api.ts';
import { isOwnOrigin } from '../guards/origin.ts';

const COOKIE = 'plouf-player';
/** The longest that browsers allow. Every visit starts it again. */
const LIFETIME_MS = 400 * 24 * 3_600_000;

const BodySchema = v.intersect([AuthSchema, v.object({ replace: v.optional(v.boolean()) })]);

type Player = { token: string; name: string };

function readCookie(request: Request): Player | null {
  const fields = new URLSearchParams(parse(request.headers.cookie ?? '')[COOKIE]);
  const parsed = parseShape(AuthSchema, Object.fromEntries(fields));
  return parsed.ok ? { token: parsed.value.token, name: cleanName(parsed.value.name ?? '') } : null;
}

/**
 * A spare copy of the player, since Safari deletes what scripts have stored after seven days and keeps what a
 * server has set. The cookie is sent to this route alone, which stores and logs nothing, and it signs nobody in.
 * Another player who is already in it stays, unless the request says `replace`.
 */
export function playerCookie({ basePath, publicUrl }: Settings): Router {
  return Router().post('/api/player', express.json({ limit: '2kb' }), (request, response) => {
    if (!isOwnOrigin(request.headers, publicUrl))
      return sendRefusal(response, 403, refuse('bad-request', 'This page belongs to another site.'));
    const parsed = parseShape(BodySchema, request.body);
    if (!parsed.ok) return sendRefusal(response, 400, parsed);
    const { token, name, replace } = parsed.value;
    const kept = replace ? null : readCookie(request);
    const player = kept && kept.token !== token ? kept : { token, name: cleanName(name ?? '') };
    response.cookie(COOKIE, String(new URLSearchParams(player)), {
      path: `${basePath}api/player`,
      httpOnly: true,
      sameSite: 'strict',
      secure: request.secure,
      maxAge: LIFETIME_MS,
    });
    response.set('Cache-Control', 'no-store').json(player);
  });
}
