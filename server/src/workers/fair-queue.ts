/** Whose share of the server a piece of work comes out of. */
export type Payer = { readonly player: string; readonly address: string };

type Job = { payer: Payer; start: () => void };

/** Past work counts half as much after each upkeep, and is forgotten below this. */
const FORGOTTEN_MS = 1;

/** Shares a few threads: the next job is that of the address, then of the player, that has lately cost the least. */
export class FairQueue {
  private readonly waiting: Job[] = [];
  /** By address and by player: the two kinds of key never look alike. */
  private readonly spentMs = new Map<string, number>();
  private readonly unfinished = new Map<string, number>();
  private running = 0;

  constructor(private readonly threads: number) {}

  get length(): number {
    return this.waiting.length + this.running;
  }

  /** How many jobs of this address or player wait or run. */
  backlogOf(key: string): number {
    return this.unfinished.get(key) ?? 0;
  }

  async run<Value>(payer: Payer, job: () => Promise<Value>): Promise<Value> {
    add(this.unfinished, payer, 1);
    if (this.running < this.threads) this.running++;
    else await new Promise<void>((start) => this.waiting.push({ payer, start }));
    const start = performance.now();
    try {
      return await job();
    } finally {
      add(this.spentMs, payer, performance.now() - start);
      add(this.unfinished, payer, -1);
      const next = this.takeCheapest();
      if (next) next.start();
      else this.running--;
    }
  }

  decay(): void {
    for (const [key, spentMs] of this.spentMs) {
      if (spentMs < FORGOTTEN_MS) this.spentMs.delete(key);
      else this.spentMs.set(key, spentMs / 2);
    }
  }

  private takeCheapest(): Job | undefined {
    const spent = (key: string): number => this.spentMs.get(key) ?? 0;
    const isCheaper = (a: Payer, b: Payer): boolean =>
      (spent(a.address) - spent(b.address) || spent(a.player) - spent(b.player)) < 0;
    let best: Job | undefined;
    for (const job of this.waiting) if (!best || isCheaper(job.payer, best.payer)) best = job;
    if (best) this.waiting.splice(this.waiting.indexOf(best), 1);
    return best;
  }
}

function add(tally: Map<string, number>, { address, player }: Payer, amount: number): void {
  for (const key of [address, player]) {
    const sum = (tally.get(key) ?? 0) + amount;
    if (sum === 0) tally.delete(key);
    else tally.set(key, sum);
  }
}
