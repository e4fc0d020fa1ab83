import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Payer } from '../rooms/caller.ts';

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_BACKLOG_BYTES = 1024 * 1024;

type Quota = { seconds: number; player: number; address: number };

/** An address's share is sized for a school, where sixty pupils start and reconnect together. */
export const QUOTAS = {
  commands: { seconds: 5, player: 300, address: 6_000 },
  reads: { seconds: 10, player: 100, address: 1_000 },
  rooms: { seconds: 60, player: 60, address: 900 },
  wrongCodes: { seconds: 60, player: 20, address: 300 },
  connections: { seconds: 60, player: 0, address: 3_000 },
  requests: { seconds: 10, player: 0, address: 1_000 },
} satisfies Record<string, Quota>;

/** How many of each may be under way at once. */
export const AT_ONCE = {
  jobs: { player: 8, address: 240 },
  sockets: { address: 2_000 },
};

/** A connection that sends more is cut off. One that sends commands has had a thousand refusals by then. */
export const FLOOD = { seconds: 5, packets: 1_300 };

/** A request over HTTP has an address and no player. */
type Spender = Pick<Payer, 'address'> & Partial<Payer>;

class Allowance {
  private readonly players: RateLimiterMemory;
  private readonly addresses: RateLimiterMemory;

  constructor(private readonly quota: Quota) {
    this.players = new RateLimiterMemory({ points: quota.player, duration: quota.seconds });
    this.addresses = new RateLimiterMemory({ points: quota.address, duration: quota.seconds });
  }

  /** What a player is refused does not count against the address, so that one pupil cannot use up the class's share. */
  async spend({ player, address }: Spender): Promise<boolean> {
    if (player !== undefined && (await this.players.penalty(player)).consumedPoints > this.quota.player)
      return false;
    return (await this.addresses.penalty(address)).consumedPoints <= this.quota.address;
  }

  async isSpent({ player, address }: Spender): Promise<boolean> {
    const byPlayer = player === undefined ? null : await this.players.get(player);
    const byAddress = await this.addresses.get(address);
    return byPlayer?.remainingPoints === 0 || byAddress?.remainingPoints === 0;
  }
}

export type Limits = Record<keyof typeof QUOTAS, Allowance>;

export function createLimits(): Limits {
  return {
    commands: new Allowance(QUOTAS.commands),
    reads: new Allowance(QUOTAS.reads),
    rooms: new Allowance(QUOTAS.rooms),
    wrongCodes: new Allowance(QUOTAS.wrongCodes),
    connections: new Allowance(QUOTAS.connections),
    requests: new Allowance(QUOTAS.requests),
  };
}
