import { hasCell, isMove, replay, type Cell } from '@plouf/shared';
import type { RoomState } from './room.svelte.ts';

type Vote = { move: number; cell: Cell };

/** A spectator's vote for the next shot. Its odds are worked out only once that shot has been fired. */
export class Ballot {
  vote = $state.raw<Vote | null>(null);
  /** Whether the server has the vote. */
  isTaken = $state(false);
  /** The last vote that closed, with its cell's chance and the best one's. */
  outcome = $state.raw<(Vote & { chance: number; best: number }) | null>(null);

  constructor(private readonly room: RoomState) {
    this.vote = (room.services.storage.entryState().vote as Vote | undefined) ?? null;
    // Votes are not stored, so a server that has started again needs it once more.
    room.services.connection.listen({ connect: () => void this.send() }, room.signal);
    void this.send();
  }

  cast(cell: Cell): Promise<void> {
    this.keep({ move: this.room.game.move, cell });
    return this.send();
  }

  /** The page calls this whenever the game moves on. */
  async close(): Promise<void> {
    const { vote, room } = this;
    if (vote?.move === room.game.move) return;
    this.outcome = null;
    if (!vote) return;
    this.keep(null);
    const { rules, events } = room.game;
    const [{ shots, scans }] = replay(events.slice(0, events.filter(isMove)[vote.move]?.seq)).attacks;
    const odds = (await room.services.solve('oddsOf', { rules, shots, scans }).catch(() => null))?.odds;
    const untried = odds?.flatMap((row, y) => row.filter((_, x) => !hasCell(shots, { x, y })));
    if (untried)
      this.outcome = { ...vote, chance: odds?.[vote.cell.y]?.[vote.cell.x] ?? 0, best: Math.max(...untried) };
  }

  private keep(vote: Vote | null): void {
    [this.vote, this.isTaken] = [vote, false];
    this.room.services.storage.saveToEntry('vote', vote);
  }

  private async send(): Promise<void> {
    const { vote, room } = this;
    if (vote?.move !== room.game.move) return;
    const ack = await room.services.connection.send('room:vote', { room: room.code, ...vote }, room.signal);
    if (this.vote !== vote || !ack) return;
    this.isTaken = ack.ok;
    if (!ack.ok) room.services.notices.refuse(ack.error);
  }
}
