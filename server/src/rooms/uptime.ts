import type { Health } from '../store/health.ts';

export const AWAKE_CHECK_MS = 250;
/** A longer silence is a sleep, a stop or a stall, through which nobody could have played. */
const ASLEEP_MS = 2_000;

/** Since when players have been able to play: the latest of the start, the store's return and the machine's waking. */
export class Uptime {
  private lastCheck: number;
  private wokeAt = 0;

  /** `machineTime` is the system's own clock, which jumps over a sleep, whatever clock the games are given. */
  constructor(
    private readonly health: Health,
    private readonly now: () => number,
    private readonly machineTime: () => number,
  ) {
    this.lastCheck = machineTime();
  }

  /** It checks for itself, since a claim that waited in a socket is read before any timer runs. */
  get since(): number {
    this.check();
    return Math.max(this.wokeAt, this.health.upSince);
  }

  /** To call every `AWAKE_CHECK_MS`. */
  check(): void {
    const time = this.machineTime();
    if (time - this.lastCheck > ASLEEP_MS) this.wokeAt = this.now();
    this.lastCheck = time;
  }
}
