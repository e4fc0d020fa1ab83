import { setTimeout as delay } from 'node:timers/promises';
import { deleteOldAmendments } from './amendments.ts';
import { writeBatch } from './batch-writer.ts';
import type { Database } from './database.ts';
import { deleteFinished, deleteUnplayed } from './deletion.ts';
import { foldOlder } from './ending.ts';
import { forgetRooms } from './forgetting.ts';
import { renameSeat } from './renaming.ts';
import type { Connection } from './schema.ts';
import { deleteClosed, forgetTournament } from './tournaments/erasure.ts';

/**
 * The writes of several statements. A served SQLite file runs each on its writer's thread, for one message each way,
 * so what they take and give is plain data.
 */
const JOBS = {
  writeBatch,
  renameSeat,
  forgetRooms,
  forgetTournament,
  deleteUnplayed,
  deleteFinished,
  deleteClosed,
  deleteOldAmendments,
  foldOlder,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

const CONTENTION_WAITS_MS = [5, 10, 20, 50, 100, 200, 300, 300];

export const performJob = (connection: Connection, name: JobName, input: unknown): Promise<unknown> =>
  JOBS[name](connection, input as never);

/** Runs a job wherever this database writes, and again if it only met a rival's lock. */
export async function runJob<Name extends JobName>(
  database: Database,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  for (let attempt = 0; ; attempt++) {
    try {
      return (await (database.delegate?.(name, input) ??
        performJob(database, name, input))) as JobOutput<Name>;
    } catch (error) {
      const waitMs = CONTENTION_WAITS_MS[attempt];
      if (waitMs === undefined || !database.isContention(error)) throw error;
      await delay(waitMs);
    }
  }
}
