import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue.ts';

/** Queues jobs named `address/player`, and gives the order in which they ran. */
async function orderOf(jobs: string): Promise<string> {
  const queue = new FairQueue(1);
  const ran: string[] = [];
  const runs = jobs.split(' ').map((player) =>
    queue.run({ address: player.split('/')[0]!, player }, async () => {
      ran.push(player);
      await new Promise(setImmediate);
    }),
  );
  await Promise.all(runs);
  return ran.join(' ');
}

test("a newcomer's job passes those of a player who has already been served", async () => {
  expect(await orderOf('a/1 a/1 a/1 a/2')).toBe('a/1 a/2 a/1 a/1');
});

test('new tokens do not move an address ahead of another', async () => {
  expect(await orderOf('a/1 a/2 a/3 b/1')).toBe('a/1 b/1 a/2 a/3');
});

test('a job that fails frees its thread and its share', async () => {
  const queue = new FairQueue(1);
  const payer = { address: 'a', player: '1' };
  const [failed, passed] = [
    queue.run(payer, () => Promise.reject(new Error('Crash'))),
    queue.run(payer, async () => 7),
  ];
  expect(queue.backlogOf('1')).toBe(2);
  await expect(failed).rejects.toThrow('Crash');
  expect([await passed, queue.backlogOf('1'), queue.length]).toEqual([7, 0, 0]);
});
