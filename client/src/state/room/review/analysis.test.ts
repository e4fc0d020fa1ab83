import { draftReview, refineReview } from '@plouf/shared/solver';
import { fleetOf, Table } from '@plouf/shared/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { analysisOf } from './analysis.svelte.ts';

test('one worker serves the card and the review, goes deeper only when asked, and ends with the page', () => {
  const workers = [];
  class Worker extends EventTarget {
    postMessage = vi.fn();
    terminate = vi.fn();
    rank = workers.push(this);
  }
  vi.stubGlobal('Worker', Worker);
  onTestFinished(() => void vi.unstubAllGlobals());
  const table = new Table({ mode: 'solo', rules: { width: 5, height: 1, fleet: [2] } }, fleetOf('3-4'));
  for (const label of '1034') table.fire(0, label);
  const leaving = new AbortController();
  const room = { log: { latest: table.game }, signal: leaving.signal };
  const analysis = analysisOf(room, 0);
  const [worker] = workers;
  const find = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
  const drafted = draftReview(table.game.events, 0);

  analysisOf(room, 0).deepen();
  expect([workers.length, analysis.assessment, worker.postMessage.mock.calls.length]).toEqual([1, null, 1]);
  find({ reviews: drafted });
  expect(worker.postMessage).toHaveBeenLastCalledWith(expect.objectContaining({ drafted }));
  for (const review of refineReview(table.game.events, drafted)) find({ reviews: [review] });
  expect([analysis.reviews.length, analysis.summary.wasted, analysis.assessment.draft]).toEqual([
    4,
    1,
    false,
  ]);
  leaving.abort();
  expect(worker.terminate).toHaveBeenCalled();
});
