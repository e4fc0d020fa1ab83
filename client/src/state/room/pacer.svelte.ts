import { EMPTY_GAME, hasLevel, isComputer, isMove, replay, type Game, type GameEvent } from '@plouf/shared';

/** The computer answers at once; the page waits this long, so that the two shots read as two. */
const BEAT_MS = 750;
/** The last ship goes down before the result is given. */
const SINKING_MS = 1_200;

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

  /** Shows at once a reply that is being held back. */
  hurry(): void {
    this.advance(0);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(beatMs: number): void {
    this.stop();
    for (const event of this.latest.events.slice(this.shown.events.length)) {
      const isReply = isMove(event) && isComputer(this.latest, event.seat);
      const isResult = event.type === 'ended' && event.reason === 'sunk';
      const waitMs = this.lastShownAt + (isResult ? SINKING_MS : isReply ? beatMs : 0) - performance.now();
      if (waitMs > 0) {
        this.timer = setTimeout(() => this.advance(beatMs), waitMs);
        return;
      }
      this.lastShownAt = performance.now();
      this.shown = replay([event], this.shown);
      const isPaced = hasLevel(this.latest) && beatMs > 0;
      this.onShow(event, this.shown, isPaced ? 0 : this.latest.events.length - this.shown.events.length);
    }
  }
}
