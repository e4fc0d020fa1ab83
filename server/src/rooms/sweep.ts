import { setImmediate as nextTurn } from 'node:timers/promises';
import { ABANDON_AFTER_MS, decide, refuse } from '@plouf/shared';
import type { Report } from '../report.ts';
import type { Store } from '../store/store.ts';
import type { RoomCache } from './room-cache.ts';

export const UNPLAYED_KEPT_MS = 24 * 3_600_000;

/** Ends the games that nobody has touched for a week, and deletes the rooms that came to nothing. */
export async function sweep(
  store: Store,
  cache: RoomCache,
  now: () => number,
  report: Report,
): Promise<void> {
  const stalledBefore = now() - ABANDON_AFTER_MS;
  function abandon(code: string): Promise<unknown> {
    const ending = cache.enter(code, (room) =>
      cache.settle(room, null, () =>
        (room.game.events.at(-1)?.at ?? 0) <= stalledBefore
          ? decide(room.game, room.secrets, { type: 'abandon' }, now())
          : refuse('too-early'),
      ),
    );
    return ending.catch((error: unknown) => report(error, { room: code }));
  }

  for (let afterId: number | undefined = 0; afterId !== undefined; await nextTurn()) {
    const stalled = await store.listStalled(stalledBefore, afterId);
    // One at a time, since reading a long game takes some milliseconds of the event loop.
    for (const { code } of stalled) await abandon(code).then(() => nextTurn());
    afterId = stalled.at(-1)?.id;
  }
  for (;;) {
    const deleted = await store.deleteUnplayed(now() - UNPLAYED_KEPT_MS);
    if (deleted.length === 0) break;
    for (const code of deleted) cache.drop(code);
    await nextTurn();
  }
  for (let afterId: number | null = 0; afterId !== null; await nextTurn()) {
    afterId = await store.run('foldOlder', afterId);
  }
}
