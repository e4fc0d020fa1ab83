import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  refuse,
  replay,
  TOURNAMENT_RECORD_FORMAT,
  type BoardSummary,
  type GameEvent,
  type Result,
  type Revealed,
  type TournamentGame,
  type TournamentRecord,
} from '@plouf/shared';
import { entryById, isRace, summarizeBoard, type Match } from '@plouf/shared/tournament';
import { withNames } from '../rooms/room.ts';
import { parseStored, readLog, unlessDamaged } from '../store/reads/log.ts';
import { readRoomIds } from '../store/reads/rooms.ts';
import type { Store } from '../store/store.ts';
import type { TournamentCopy } from './copy.ts';
import type { TournamentHost } from './tournament-host.ts';
import { viewpointOf } from './views.ts';

export type KeptMatch = Match & { readEvents: () => Promise<GameEvent[]> };

/** The matches whose rooms still exist. Each reading leaves the event loop a turn, and a damaged room has no events. */
export async function keptMatches(store: Store, { code, row, state }: TournamentCopy): Promise<KeptMatch[]> {
  const ids = await store.read(readRoomIds, code, row.source);
  return [...state.matches.values()].flatMap((match) => {
    const id = ids.get(match.room);
    if (id === undefined) return [];
    async function readEvents(): Promise<GameEvent[]> {
      await nextTurn();
      return withNames((await unlessDamaged(store.read(readLog, id ?? 0, 0)))?.events ?? [], []);
    }
    return { ...match, readEvents };
  });
}

/** What HTTP tells of a tournament. */
export class TournamentRecords {
  /** Summing a race up reads all its games, so that is done once for each state of its row. */
  private readonly summaries = new WeakMap<TournamentCopy['row'], Promise<BoardSummary[]>>();

  constructor(
    private readonly store: Store,
    private readonly tournaments: TournamentHost,
  ) {}

  async recordOf(copy: TournamentCopy, player: string | null): Promise<TournamentRecord> {
    const tournament = this.tournaments.view(copy, player);
    const games: TournamentGame[] = [];
    for (const { room, entrants, board, result, readEvents } of viewpointOf(copy, player) === 'stranger'
      ? []
      : await this.publicMatches(copy)) {
      const shots = result?.shots ?? replay(await readEvents()).attacks.map((attack) => attack.score);
      games.push({
        room,
        entrants,
        shots: shots.slice(0, entrants.length),
        ...(board !== null && { board }),
      });
    }
    return { format: TOURNAMENT_RECORD_FORMAT, tournament, games };
  }

  /** The one place where a race's fleets leave the server, outside its rooms. */
  async boardsOf(copy: TournamentCopy, player: string | null): Promise<Result<{ boards: BoardSummary[] }>> {
    const { row, state } = copy;
    if (row.closed_at === null && isRace(state)) return refuse('sealed');
    const summing = this.summaries.get(row) ?? this.summarize(copy);
    this.summaries.set(row, summing);
    summing.catch(() => this.summaries.delete(row));
    const boards = await summing;
    return {
      ok: true,
      boards:
        viewpointOf(copy, player) === 'stranger' ? boards.map((board) => ({ ...board, best: null })) : boards,
    };
  }

  /** In a race, none before its close, and none of a removed entrant. */
  private async publicMatches(copy: TournamentCopy): Promise<KeptMatch[]> {
    const { row, state } = copy;
    if (isRace(state) && row.closed_at === null) return [];
    const matches = await keptMatches(this.store, copy);
    return isRace(state)
      ? matches.filter(({ entrants }) => entrants.every((id) => !entryById(state, id)?.removed))
      : matches;
  }

  private async summarize(copy: TournamentCopy): Promise<BoardSummary[]> {
    const { row, state } = copy;
    const matches = isRace(state) ? await this.publicMatches(copy) : [];
    const fleets = parseStored<Revealed[]>(row.fleets ?? '[]', 'A race');
    const summaries: BoardSummary[] = [];
    for (let board = 0; board < state.setup.boards; board++) {
      const played = [];
      for (const match of matches.filter((each) => each.board === board))
        played.push({ match, events: await match.readEvents() });
      summaries.push(
        summarizeBoard(
          state,
          fleets[board],
          played.filter(({ events }) => events.length > 0),
        ),
      );
    }
    return summaries;
  }
}
