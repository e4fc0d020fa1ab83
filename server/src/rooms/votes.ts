import { checkMove, refuse, type Argument, type Cell, type Result, type Votes } from '@plouf/shared';
import type { Contests } from '../contests/contests.ts';
import type { Caller } from '../host/caller.ts';
import { roleOf } from '../host/followers.ts';
import { NOTHING_TO_WRITE } from '../host/host.ts';
import { Pacer } from '../host/pacer.ts';
import type { Vote } from '../host/peers.ts';
import type { Services } from '../host/services.ts';
import type { RoomHost } from './room-host.ts';
import { seatOf } from './room.ts';

/** Longer than a class spends on one shot. */
const KEPT_MS = 3_600_000;
const MAX_VOTERS = 2_000;

/** Counts the spectators' choices for a room's next move, on every server. Nothing is stored. */
export class VoteCounter {
  private readonly ballots = new Map<string, { move: number; cells: Map<string, Cell>; at: number }>();
  private readonly pacer = new Pacer((code) => this.tell(code));

  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
    private readonly contests: Contests,
  ) {
    services.peers?.on('vote', (vote) => this.count(vote));
    // A projector that comes back is told the votes so far.
    services.presence.on('changed', (code) => this.ballots.has(code) && this.pacer.mark(code));
  }

  vote({ player }: Caller, code: string, { move, cell }: Argument<'room:vote'>): Promise<Result> {
    return this.rooms.enter(code, async (room) => {
      const judged = await this.rooms.settle(room, async () => {
        const { game } = room;
        if (!game.votes || game.phase !== 'battle')
          return refuse(
            seatOf(room, player) === null && (await this.contests.sightOf(room, player)) === 'sealed'
              ? 'sealed'
              : 'wrong-phase',
          );
        const checked = move === game.move ? checkMove(game, 0, { cells: [cell] }) : refuse('stale-move');
        return checked.ok ? NOTHING_TO_WRITE : checked;
      });
      if (!judged.ok) return judged;
      const vote = { room: code, move, voter: roleOf(player), cell };
      this.count(vote);
      this.services.peers?.send({ type: 'vote', vote });
      return { ok: true };
    });
  }

  prune(): void {
    for (const [code, { at }] of this.ballots)
      if (at < this.services.now() - KEPT_MS) this.ballots.delete(code);
  }

  private count({ room, move, voter, cell }: Vote): void {
    const known = this.ballots.get(room);
    if (known && known.move > move) return;
    const cells = known?.move === move ? known.cells : new Map<string, Cell>();
    if (cells.size < MAX_VOTERS || cells.has(voter)) cells.set(voter, cell);
    this.ballots.set(room, { move, cells, at: this.services.now() });
    this.pacer.mark(room);
  }

  private tell(code: string): void {
    const [room, ballot] = [this.rooms.peek(code), this.ballots.get(code)];
    if (!room || !ballot || ballot.move < room.game.move) return;
    const counts = new Map<string, Votes['counts'][number]>();
    for (const { x, y } of ballot.cells.values())
      counts.set(`${x} ${y}`, { x, y, count: (counts.get(`${x} ${y}`)?.count ?? 0) + 1 });
    const seated = this.rooms.followers.of(code).filter(({ player }) => seatOf(room, player) !== null);
    this.services.push(seated, 'room:votes', { room: code, move: ballot.move, counts: [...counts.values()] });
  }
}
