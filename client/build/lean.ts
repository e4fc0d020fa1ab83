import type { Plugin } from 'vite';

/** Socket.IO's modules for a transport that is never chosen, and for binary payloads: the protocol is all JSON. */
const UNUSED: Record<string, string> = {
  '/engine.io-client/build/esm/transports/webtransport.js': 'export class WT {}',
  '/socket.io-parser/build/esm/is-binary.js': 'export const isBinary = () => false, hasBinary = isBinary;',
  '/socket.io-parser/build/esm/binary.js': 'export let deconstructPacket, reconstructPacket;',
  '/engine.io-parser/build/esm/contrib/base64-arraybuffer.js': 'export let decode;',
};

/** Leaves out of the bundle what its libraries can do and the page never asks for. */
export const lean: Plugin = {
  name: 'plouf-lean',
  apply: 'build',
  load: (id) => Object.entries(UNUSED).find(([path]) => id.endsWith(path))?.[1],
  transform(code, id) {
    // The page is mounted and never hydrated. Svelte's guards for that are dropped only once they are constants.
    if (id.endsWith('/svelte/src/internal/client/dom/hydration.js'))
      return code
        .replace(/^export let (hydrating\w*) = false;/gm, 'export const $1 = false;')
        .replace(/^\thydrating\w* = value;/gm, '');
    // These classes look like side effects, and would be shipped unused.
    if (/\/svelte\/src\/.+\/(custom-element|date|set|url-search-params)\.js$/.test(id))
      return { moduleSideEffects: false };
    return null;
  },
};
