import { setImmediate as nextTurn } from 'node:timers/promises';
import { ABANDON_AFTER_MS, decide, refuse } from '@plouf/shared';
import type { Report } from '../report.ts';
import type { Store } from '../store/store.ts';
import type { RoomCache } from './room-cache.ts';

export const DAY_MS = 24 * 3_600_000;
export const UNPLAYED_KEPT_MS = DAY_MS;

type Surroundings = { store: Store; now: () => number; keepDays: number | null };

/** Ends the games that nobody has touched for a week. */
async function abandonStalled({ store, now }: Surroundings, cache: RoomCache, report: Report): Promise<void> {
  const stalledBefore = now() - ABANDON_AFTER_MS;
  for (let afterId: number | undefined = 0; afterId !== undefined;) {
    const stalled = await store.listStalled(stalledBefore, afterId);
    // One at a time, since reading a long game takes some milliseconds of the event loop.
    for (const { code } of stalled) {
      const ending = cache.enter(code, (room) =>
        cache.settle(room, null, () =>
          Math.max(room.game.owedSince, room.game.events.at(-1)?.at ?? 0) <= stalledBefore
            ? decide(room.game, room.secrets, { type: 'abandon' }, now())
            : refuse('too-early'),
        ),
      );
      await ending.catch((error: unknown) => report(error, { room: code }));
      await nextTurn();
    }
    afterId = stalled.at(-1)?.id;
  }
}

/** Tidies the store in small steps, between which moves are stored as usual. */
export async function sweep(surroundings: Surroundings, cache: RoomCache, report: Report): Promise<void> {
  const { store, now, keepDays } = surroundings;
  async function deleteAll(
    job: 'deleteUnplayed' | 'deleteFinished' | 'deleteClosed',
    keptMs: number,
  ): Promise<void> {
    while ((await store.run(job, { before: now() - keptMs, now: now() })) > 0) await nextTurn();
  }

  await abandonStalled(surroundings, cache, report);
  await deleteAll('deleteUnplayed', UNPLAYED_KEPT_MS);
  if (keepDays !== null) {
    await deleteAll('deleteFinished', keepDays * DAY_MS);
    await deleteAll('deleteClosed', keepDays * DAY_MS);
  }
  await store.amendments.catchUp();
  await store.run('deleteOldAmendments', now());
  for (let afterId: number | null = 0; afterId !== null; await nextTurn())
    afterId = await store.run('foldOlder', afterId);
}
