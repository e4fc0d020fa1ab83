import { wrap } from 'comlink';
import type { JOBS } from './jobs.ts';

type Jobs = typeof JOBS;

/** Runs a job off the page's thread. It rejects if the job throws, or if its script cannot be had. */
export type Solve = <Name extends keyof Jobs>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

let run: ((name: keyof Jobs, input: unknown[]) => Promise<unknown>) | undefined;

function start(): NonNullable<typeof run> {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  const jobs = wrap<Record<keyof Jobs, (...input: unknown[]) => unknown>>(worker);
  const failure = new Promise((_, reject) => {
    worker.addEventListener('error', () => {
      run = undefined;
      reject(new Error('The solver could not be loaded'));
    });
  });
  return (name, input) => Promise.race([jobs[name](...input), failure]);
}

export const solveInWorker: Solve = (name, ...input) => (run ??= start())(name, input) as never;
