import { extname } from 'node:path';
import type { Request, RequestHandler, Response } from 'express';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' } as const;
const FOR_GOOD = 'public, max-age=31536000, immutable';

/** Resolves to false if there is no such file. */
function send(
  request: Request,
  response: Response,
  root: string,
  encoding: keyof typeof SUFFIXES,
): Promise<boolean> {
  const headers = {
    'Cache-Control': request.path.startsWith('/assets/') ? FOR_GOOD : 'no-cache',
    Vary: 'Accept-Encoding',
    ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
  };
  return new Promise((resolve) => {
    const options = { root, headers, cacheControl: false, acceptRanges: false };
    response
      .type(extname(request.path))
      .sendFile(request.path + SUFFIXES[encoding], options, (error?: Error) => {
        resolve(!error || response.headersSent || response.destroyed);
      });
  });
}

/** Sends a built file, as the smallest of the copies that the build compressed and the browser can read. */
export function assets(folder: string): RequestHandler {
  return async (request, response, next) => {
    if (extname(request.path) === '') return next();
    for (const encoding of ['br', 'gzip', 'identity'] as const) {
      const isAccepted = encoding === 'identity' || request.acceptsEncodings(encoding);
      if (isAccepted && (await send(request, response, folder, encoding))) return;
      for (const header of ['Content-Encoding', 'Content-Type', 'Cache-Control'])
        response.removeHeader(header);
    }
    next();
  };
}
