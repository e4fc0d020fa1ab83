import { EMPTY_GAME, evolve, isComputer, isMove, replay, type Game, type GameEvent } from '@plouf/shared';

/** The computer answers at once; the page waits this long, so that the two shots read as two. */
const BEAT_MS = 750;

/** A game's log as it arrives, and the part of it that the page shows so far. */
export class Pacer {
  latest = $state.raw<Game>(EMPTY_GAME);
  shown = $state.raw<Game>(EMPTY_GAME);
  private lastShownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `behind` is how many more events will be shown in the same instant. */
  constructor(private readonly onShow: (event: GameEvent, game: Game, behind: number) => void) {}

  /** Starts over from a whole log, in silence. */
  reset(events: readonly GameEvent[]): void {
    this.stop();
    this.latest = this.shown = replay(events);
  }

  /** Takes the events that are new. Gives false, and takes none, if some are missing before them. */
  add(events: readonly GameEvent[]): boolean {
    const next = this.latest.events.length;
    const fresh = events.filter((event) => event.seq >= next);
    if (fresh.some((event, index) => event.seq !== next + index)) return false;
    this.latest = replay(fresh, this.latest);
    this.advance(BEAT_MS);
    return true;
  }

  /** Shows at once what is being held back. */
  hurry(): void {
    this.advance(0);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(beatMs: number): void {
    this.stop();
    for (const event of this.latest.events.slice(this.shown.events.length)) {
      const waitMs = this.lastShownAt + beatMs - performance.now();
      if (waitMs > 0 && isMove(event) && isComputer(this.latest, event.seat)) {
        this.timer = setTimeout(() => this.advance(beatMs), waitMs);
        return;
      }
      this.lastShownAt = performance.now();
      this.shown = evolve(this.shown, event);
      const isPaced = this.latest.mode === 'computer' && beatMs > 0;
      this.onShow(event, this.shown, isPaced ? 0 : this.latest.events.length - this.shown.events.length);
    }
  }
}
