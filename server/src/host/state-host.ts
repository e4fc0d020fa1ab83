import type { Caller } from './caller.ts';
import { Host } from './host.ts';
import { Pacer } from './pacer.ts';

/** A host whose followers are pushed the whole state, as each may see it, rather than events. */
export abstract class StateHost<
  Copy extends { readonly code: string },
  View extends { now: number },
> extends Host<Copy> {
  protected readonly pacer = new Pacer((code) => this.tell(code));
  private readonly told = new WeakMap<Caller, string>();

  /** Gives each follower's view, or null for none. Followers who see the same thing must get the same object. */
  protected abstract viewsOf(copy: Copy): (caller: Caller) => View | null;

  protected abstract pushView(callers: Caller[], view: View): void;

  protected tellPresence(code: string): void {
    this.pacer.mark(code);
  }

  private tell(code: string): void {
    const copy = this.peek(code);
    if (!copy || !this.followers.has(code)) return;
    const viewOf = this.viewsOf(copy);
    const audiences = new Map<View, { text: string; callers: Caller[] }>();
    for (const caller of this.followers.of(code)) {
      const view = viewOf(caller);
      if (!view) continue;
      const audience = audiences.get(view) ?? { text: JSON.stringify({ ...view, now: 0 }), callers: [] };
      audiences.set(view, audience);
      if (this.told.get(caller) !== audience.text) audience.callers.push(caller);
      this.told.set(caller, audience.text);
    }
    for (const [view, { callers }] of audiences) this.pushView(callers, view);
  }
}
