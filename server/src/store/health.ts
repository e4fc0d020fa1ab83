import type { Logger } from 'pino';
import { QuietFailure } from '../report.ts';
import { causeOf } from '../usage-error.ts';

/** The store did not answer. The outage is logged once, where it is noticed. */
export class StoreUnavailable extends QuietFailure {}

/** An outage lasts from any failure to the next write that passes: a full disk still answers reads. */
export class Health {
  private since: number | null;

  constructor(
    private readonly now: () => number,
    private readonly log: Pick<Logger, 'error' | 'info'>,
  ) {
    this.since = now();
  }

  get isUp(): boolean {
    return this.since !== null;
  }

  /** No player's time runs before this. During an outage it is always the present. */
  get upSince(): number {
    return this.since ?? this.now();
  }

  fail(error: unknown): StoreUnavailable {
    // Only the message is kept: a driver's error can carry the row that it refused, fleet included.
    const cause = causeOf(error);
    if (this.isUp) this.log.error({ cause }, 'The store is failing');
    this.since = null;
    return new StoreUnavailable(cause);
  }

  recover(): void {
    if (this.isUp) return;
    this.since = this.now();
    this.log.info('The store is back');
  }
}
