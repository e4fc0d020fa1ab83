import type { Logger } from 'pino';
import { StoreUnavailable } from './store/health.ts';
import { causeOf } from './usage-error.ts';

export type Report = (error: unknown, context: { room?: string; command?: string }) => void;

/** Logs an error's message and stack, and none of its fields, which might hold a token or a fleet. */
export function reporter(log: Logger): Report {
  return (error, context) => {
    if (error instanceof StoreUnavailable) return;
    log.error({ ...context, stack: error instanceof Error ? error.stack : undefined }, causeOf(error));
  };
}
