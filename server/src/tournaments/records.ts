import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  refuse,
  replay,
  TOURNAMENT_RECORD_FORMAT,
  type BoardSummary,
  type GameEvent,
  type Result,
  type TournamentGame,
  type TournamentRecord,
} from '@plouf/shared';
import {
  entryById,
  isRace,
  phaseOf,
  summarizeBoard,
  type Match,
  type TournamentState,
} from '@plouf/shared/tournament';
import type { Store } from '../store/store.ts';
import type { TournamentFollowers } from './followers.ts';
import type { TournamentCache, TournamentCopy } from './tournament-cache.ts';
import { publicView } from './views.ts';

/** The matches that anyone may know of: in a race, none before its close, and none of a removed entrant. */
function publicMatches(state: TournamentState, now: number): Match[] {
  if (!isRace(state)) return state.matches;
  if (phaseOf(state, now) !== 'closed') return [];
  return state.matches.filter(({ entrants }) => entrants.every((id) => !entryById(state, id)?.removed));
}

/** What HTTP tells of a tournament. */
export class TournamentRecords {
  /** Summing a race up reads all its games, so that is done once for each state of its log. */
  private readonly summaries = new WeakMap<TournamentState, Promise<BoardSummary[]>>();

  constructor(
    private readonly store: Store,
    private readonly cache: TournamentCache,
    private readonly followers: TournamentFollowers,
    private readonly now: () => number,
  ) {}

  /** The tournament as it stands at one instant, which later commands do not change. */
  read(code: string): Promise<Result<{ copy: TournamentCopy }>> {
    return this.cache.enter(code, null, (copy) => ({ ok: true, copy: { ...copy } }));
  }

  async recordOf(copy: TournamentCopy): Promise<TournamentRecord> {
    const now = this.now();
    const tournament = publicView(copy, (entry) => this.followers.isOnline(copy.code, entry), now);
    const games: TournamentGame[] = [];
    for (const { room, entrants, board, result } of publicMatches(copy.state, now)) {
      const shots = result?.shots ?? replay(await this.readGame(room)).attacks.map((attack) => attack.score);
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
  async boardsOf(copy: TournamentCopy): Promise<Result<{ boards: BoardSummary[] }>> {
    const { state } = copy;
    if (phaseOf(state, this.now()) !== 'closed' && isRace(state)) return refuse('sealed');
    if (state.setup.daily) return { ok: true, boards: [] };
    const summing = this.summaries.get(state) ?? this.summarize(copy);
    this.summaries.set(state, summing);
    summing.catch(() => this.summaries.delete(state));
    return { ok: true, boards: await summing };
  }

  private async summarize({ tournamentId, state }: TournamentCopy): Promise<BoardSummary[]> {
    const matches = publicMatches(state, this.now());
    const summaries: BoardSummary[] = [];
    for (const [board, fleet] of (await this.store.tournaments.readFleets(tournamentId)).entries()) {
      const played = [];
      for (const match of matches.filter((each) => each.board === board))
        played.push({ match, events: await this.readGame(match.room) });
      summaries.push(summarizeBoard(state, fleet, played));
    }
    return summaries;
  }

  /** A room that has been deleted has no events. Each read leaves the event loop a turn for other people's shots. */
  private async readGame(room: string): Promise<GameEvent[]> {
    await nextTurn();
    const key = await this.store.findRoom(room);
    return key ? (await this.store.readLog(key.id, 0)).events : [];
  }
}
