import {
  allCells,
  replay,
  type Argument,
  type Cell,
  type Entrant,
  type Snapshot,
  type Tournament,
  type TournamentRecord,
} from '@plouf/shared';
import { readApi, type Asker } from './api.ts';
import { Client, type ClientOptions, type Site } from './client.ts';
import { FLEET, SMALL } from './duel.ts';
import { until } from './until.ts';

/** The last state that a client was pushed. */
export const lastState = ({ heard }: Client): Tournament | undefined =>
  (heard.findLast(([name]) => name === 'tournament:state')?.[1] as { tournament: Tournament } | undefined)
    ?.tournament;

/** Fires at these cells of a solo game, by default at all in reading order, and gives its score if that ends it. */
export async function sweep(
  client: Client,
  { room, events }: Snapshot,
  cells?: Cell[],
): Promise<number | null> {
  const game = replay(events);
  for (const [index, cell] of (cells ?? allCells(game.rules).slice(game.move)).entries()) {
    const fired = await client.must('game:fire', { room, move: game.move + index, cells: [cell] });
    const ending = fired.events.find((event) => event.type === 'ended');
    if (ending) return ending.shots[0];
  }
  return null;
}

export const readTournament = (site: Site, code: string, asker?: Asker): Promise<TournamentRecord> =>
  readApi(site, `tournaments/${code}`, asker);

/** A tournament on a small grid, and its host. */
export class Lesson {
  private constructor(
    readonly site: Site,
    readonly host: Client,
    readonly code: string,
  ) {}

  static async open(
    site: Site,
    request: Argument<'tournament:create'>,
    host = new Client(site, { name: 'Teacher' }),
  ): Promise<Lesson> {
    const rules = request.preset ? request.rules : { ...SMALL, ...request.rules };
    const { tournament } = await host.must('tournament:create', { ...request, rules });
    return new Lesson(site, host, tournament.code);
  }

  /** A tournament that is running, with entrants 1, 2… under these names. */
  static async start(
    site: Site,
    request: Argument<'tournament:create'>,
    ...names: string[]
  ): Promise<[Lesson, ...Client[]]> {
    const lesson = await Lesson.open(site, request);
    const entrants: Client[] = [];
    for (const name of names) entrants.push(await lesson.enter({ name }));
    await lesson.host.must('tournament:start', { code: lesson.code });
    return [lesson, ...entrants];
  }

  async enter(options: ClientOptions, site = this.site): Promise<Client> {
    const client = new Client(site, options);
    await client.must('tournament:join', { code: this.code });
    return client;
  }

  async nextBoard(client: Client): Promise<Snapshot> {
    return (await client.must('tournament:next', { code: this.code })).snapshot!;
  }

  /** Has these entrants wait, and gives the room that the first of them is then paired in. */
  async pair(...clients: Client[]): Promise<string> {
    for (const client of clients) await client.must('tournament:next', { code: this.code });
    return until(async () => (await clients[0]!.must('tournament:watch', { code: this.code })).me.room);
  }

  /** Starts the battle in a room, which the loser then resigns. */
  async settle(room: string, winner: Client, loser: Client): Promise<void> {
    for (const client of [winner, loser]) await client.must('game:place', { room, ships: FLEET });
    await loser.must('game:resign', { room });
  }

  async entrants(): Promise<Entrant[]> {
    return (await readTournament(this.site, this.code, this.host)).tournament.entrants;
  }
}
