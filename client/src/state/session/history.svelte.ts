import type { GameSummary, Totals } from '@plouf/shared';
import type { Services } from '../services.ts';

/** The player's games, newest first, a page at a time. */
export class History {
  games = $state.raw<GameSummary[]>([]);
  totals = $state.raw<Totals[]>([]);
  loaded = $state(false);
  next = $state<string | null>(null);
  private loading = false;

  constructor(
    private readonly services: Services,
    private readonly signal: AbortSignal,
    private readonly filter: { active?: boolean } = {},
  ) {}

  async loadMore(): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    const ack = await this.services.connection.send(
      'player:games',
      { ...this.filter, before: this.next },
      this.signal,
    );
    this.loading = false;
    if (!ack) return;
    if (!ack.ok) return this.services.notices.refuse(ack.error);
    this.games = [...this.games, ...ack.games];
    this.totals = ack.totals;
    this.next = ack.next;
    this.loaded = true;
  }
}
