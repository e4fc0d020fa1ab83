import type { Storage } from '../browser/storage.ts';

/** What is new each day on this device. The daily board is not here: its day is the server's. */
type Pastime = 'puzzle' | 'train';

/** The date where the player is, as in 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date at the start of a text, if it is a real one. */
export function readDay(text: string | null): string | null {
  const day = /^\d{4}-\d\d-\d\d/.exec(text ?? '')?.[0] ?? '';
  return new Date(day).toJSON()?.startsWith(day) ? day : null;
}

export const markDoneToday = (storage: Storage, pastime: Pastime): void =>
  storage.save(`done.${pastime}`, today());

export const isDoneToday = (storage: Storage, pastime: Pastime): boolean =>
  storage.load(`done.${pastime}`) === today();
