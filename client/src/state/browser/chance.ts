import { randomFromHex, type Random } from '@plouf/shared';

/** 128 random bits in hex. `crypto.randomUUID` does not exist on plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const freshRandom = (): Random => randomFromHex(randomId());
