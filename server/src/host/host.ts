import { refuse, type Refused, type RefusalCode, type Result } from '@plouf/shared';
import type { Write } from '../store/writes/steps.ts';
import { Followers } from './followers.ts';
import { Serial } from './serial.ts';
import type { Services } from './services.ts';

/** What a judge makes of a command. With nothing to write, it is a repeat. `takeIn` spares reading it back. */
export type Plan = { write: Write; takeIn?: () => void };

export type Freshness = 'same' | 'changed' | 'gone';

type Slot<Copy> = {
  queue: Serial;
  copy: Copy | null;
  /** A write failed, and may have been stored all the same. */
  isDoubtful: boolean;
  isWaking: boolean;
  /** How many upkeeps have passed since the last command. */
  idleness: number;
};

/** Each loss means that another server's command won, and a class behind several servers sends many at once. */
const MAX_ATTEMPTS = 200;
/** A copy that nobody follows stays a little, for the bot that plays without following and the page that reloads. */
const KEPT_UPKEEPS = 3;

export const NOTHING_TO_WRITE: { ok: true } & Plan = { ok: true, write: [] };

/**
 * Keeps this server's copies of one kind of thing in step with the store, and runs each one's commands in turn.
 * A copy holds nothing that is not stored, and may lag behind. Each kind says how it is read and what it tells.
 */
export abstract class Host<Copy extends { readonly code: string }> {
  readonly followers: Followers;
  private readonly slots = new Map<string, Slot<Copy>>();

  constructor(
    protected readonly services: Services,
    private readonly notFound: RefusalCode,
  ) {
    this.followers = new Followers(services.presence);
    services.store.on('changed', (code) => this.wake(code));
    services.store.amendments.listen((code) => this.amend(code));
    services.peers?.on('changed', (code) => this.wake(code));
    services.presence.on('changed', (code) => this.followers.has(code) && this.tellPresence(code));
  }

  get size(): number {
    return this.slots.size;
  }

  *copies(): Iterable<Copy> {
    for (const { copy } of this.slots.values()) if (copy) yield copy;
  }

  /** The copy as it is in memory, if it is. */
  peek(code: string): Copy | null {
    return this.slots.get(code)?.copy ?? null;
  }

  /** Runs a task in its turn, on a copy that may lag. That is safe for `settle`, which then judges again. */
  enter<Value>(
    code: string,
    task: (copy: Copy) => Promise<Value> | Value,
    latest = false,
  ): Promise<Value | Refused> {
    let slot = this.slots.get(code);
    if (!slot)
      this.slots.set(
        code,
        (slot = { queue: new Serial(), copy: null, isDoubtful: false, isWaking: false, idleness: 0 }),
      );
    slot.idleness = 0;
    return slot.queue.run(async () => {
      if (!slot.copy) slot.copy = await this.load(code);
      else if (latest || slot.isDoubtful) await this.refresh(slot);
      return slot.copy ? task(slot.copy) : refuse(this.notFound);
    });
  }

  /** Like `enter`, for a task that must see all that any server has stored. */
  enterLatest<Value>(code: string, task: (copy: Copy) => Promise<Value> | Value): Promise<Value | Refused> {
    return this.enter(code, task, true);
  }

  /**
   * Judges a command on a copy that was entered, and stores it. If the copy was behind, an acceptance loses its write
   * and a refusal is checked against the store. Either way the command is judged again.
   */
  async settle<Planned extends Plan>(
    { code }: Copy,
    judge: () => Result<Planned> | Promise<Result<Planned>>,
  ): Promise<Result<Planned>> {
    const slot = this.slots.get(code);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (!slot?.copy) return refuse(this.notFound);
      const plan = await judge();
      if (!plan.ok) {
        if ((await this.refresh(slot)) === 'same') return plan;
        continue;
      }
      if (plan.write.length === 0) return plan;
      slot.isDoubtful = true;
      const isStored = await this.services.store.write(plan.write);
      if (isStored && plan.takeIn) {
        slot.isDoubtful = false;
        plan.takeIn();
      } else await this.refresh(slot);
      if (isStored) return plan;
    }
    return refuse('unavailable');
  }

  /** Has a copy that is followed catch up, in the background. */
  wake(code: string): void {
    const slot = this.slots.get(code);
    if (!slot || slot.isWaking || !this.followers.has(code)) return;
    slot.isWaking = true;
    this.inBackground(code, () => {
      slot.isWaking = false;
      return this.refresh(slot);
    });
  }

  /** The safety net: drops idle copies, and mends those that a lost note or a failed write has left behind. */
  async upkeep(): Promise<void> {
    const followed: Copy[] = [];
    for (const [code, slot] of this.slots) {
      if (slot.copy && this.followers.has(code)) {
        if (slot.isDoubtful) this.wake(code);
        else followed.push(slot.copy);
      } else if (slot.queue.isIdle && (slot.idleness++ >= KEPT_UPKEEPS || !slot.copy))
        this.slots.delete(code);
    }
    if (this.services.store.isShared) for (const { code } of await this.findBehind(followed)) this.wake(code);
  }

  protected abstract load(code: string): Promise<Copy | null>;

  /** Takes in whatever else has been stored, and tells it. */
  protected abstract catchUp(copy: Copy): Promise<Freshness>;

  protected abstract tellPresence(code: string): void;

  protected abstract tellAmended(code: string): void;

  protected findBehind(followed: Copy[]): Promise<Copy[]> {
    return Promise.resolve(followed);
  }

  protected async amend(code: string): Promise<void> {
    const slot = this.slots.get(code);
    await slot?.queue
      .run(() => this.refresh(slot))
      .catch((error: unknown) => this.services.report(error, { room: code }));
    this.tellAmended(code);
    if (!slot?.copy) for (const caller of this.followers.of(code)) this.followers.leave(caller);
  }

  protected inBackground(code: string, task: () => Promise<unknown>): void {
    const running = this.slots.get(code)?.queue.run(task);
    running?.catch((error: unknown) => this.services.report(error, { room: code }));
  }

  private async refresh(slot: Slot<Copy>): Promise<Freshness> {
    slot.isDoubtful = true;
    const freshness = slot.copy ? await this.catchUp(slot.copy) : 'gone';
    slot.isDoubtful = false;
    if (freshness === 'gone') slot.copy = null;
    return freshness;
  }
}
