import type { Logger } from 'pino';
import { causeOf } from './usage-error.ts';

/** A failure that is no fault of the server's, or is logged elsewhere. */
export class QuietFailure extends Error {}

export type Report = (error: unknown, context: { room?: string; command?: string }) => void;

/** Logs an error's message and stack, and none of its fields, which might hold a token or a fleet. */
export function reporter(log: Logger): Report {
  return (error, context) => {
    if (error instanceof QuietFailure) return;
    log.error({ ...context, stack: error instanceof Error ? error.stack : undefined }, causeOf(error));
  };
}
