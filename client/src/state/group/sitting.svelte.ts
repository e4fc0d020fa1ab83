import type { Storage } from '../browser/storage.ts';

/** Longer than a pause in a lesson, and shorter than the wait for the class's next one. */
export const IDLE_MS = 30 * 60_000;

/** What one tab remembers until it is closed. */
export type TabStorage = Pick<Storage, 'load' | 'save'>;

/**
 * Whether whoever is at this browser is still the one who took its place in a group. A place that was taken with a
 * pass is only borrowed, as on a school's computer: in another tab, or after a long pause, the page asks first.
 */
export class Sitting {
  borrowed = $state(false);
  inDoubt = $state(false);
  private readonly key: string;

  /** `now` is the time of day, which goes on through a reload and while the device sleeps. */
  constructor(
    code: string,
    private readonly storage: TabStorage,
    private readonly tab: TabStorage,
    private readonly now: () => number,
  ) {
    this.key = `borrowed.${code}`;
    this.check();
  }

  /** Gives whether the member is taken to be there. */
  check(): boolean {
    this.borrowed = Boolean(this.storage.load(this.key));
    this.inDoubt = this.borrowed && Math.abs(this.now() - Number(this.tab.load(this.key))) > IDLE_MS;
    return !this.inDoubt;
  }

  /** A key or a tap keeps a sitting going, and never begins one. */
  touch(): void {
    if (this.check() && this.borrowed) this.tab.save(this.key, String(this.now()));
  }

  /** The member has just shown, or said, that it is they. */
  begin(device: 'own' | 'shared'): void {
    this.storage.save(this.key, device === 'shared' ? 'yes' : '');
    this.tab.save(this.key, String(this.now()));
    this.check();
  }
}
