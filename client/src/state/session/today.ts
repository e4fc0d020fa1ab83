import type { Storage } from '../browser/storage.ts';

/** What is new each day on this device. The daily board is not here: its day is the server's. */
type Pastime = 'puzzle' | 'train';

const dayOf = (time: number): string => new Date(time).toDateString();

export const markDoneToday = (storage: Storage, pastime: Pastime): void =>
  storage.save(`done.${pastime}`, dayOf(Date.now()));

export const isDoneToday = (storage: Storage, pastime: Pastime): boolean =>
  storage.load(`done.${pastime}`) === dayOf(Date.now());
