/** A wrong argument or setting. The command line prints its message as one line and exits with status 2. */
export class UsageError extends Error {}

/** A run that was well asked for and cannot go on. It is printed in the same way, with status 1. */
export class RunError extends Error {}

/** What went wrong, on one line. A failed connection to a name with several addresses has no message of its own. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').replace(/\.$/, '');
}
