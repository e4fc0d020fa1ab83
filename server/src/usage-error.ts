/** A wrong argument or setting. The command line prints its message as one line and exits with status 2. */
export class UsageError extends Error {}
