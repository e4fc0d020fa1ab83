import {
  presetOf,
  SEATS,
  type GamesPage,
  type GameSummary,
  type ListedRoom,
  type Rules,
  type Seat,
  type Totals,
} from '@plouf/shared';
import { sql } from 'kysely';
import type { Sql } from './schema.ts';
import { parseRecent } from './totals.ts';

export const PAGE_SIZE = 20;
export const MAX_LIVE = 200;
const MAX_TOTALS = 100;

/** One damaged row must not take a whole list with it. */
function readable<Row, Item>(rows: readonly Row[], read: (row: Row) => Item): Item[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch {
      return [];
    }
  });
}

const parseRules = (text: string): Rules => JSON.parse(text) as Rules;
const parseNames = (text: string): string[] => JSON.parse(text) as string[];

function parseBots(bots: number): { bots?: Seat[] } {
  return bots === 0 ? {} : { bots: SEATS.filter((seat) => bots & (1 << seat)) };
}

export type LiveQuery = { codes: string[] } | { changedSince: number };

export async function listLive(db: Sql, query: LiveQuery): Promise<ListedRoom[]> {
  const rows = await db
    .selectFrom('rooms')
    .select(['code', 'rules', 'preset', 'players', 'bots', 'phase'])
    // Spelt as in the partial index, which a query with parameters could not use.
    .where(sql<boolean>`listed = 1 and phase <> 'ended'`)
    .where((where) =>
      'codes' in query ? where('code', 'in', query.codes) : where('changed_at', '>=', query.changedSince),
    )
    .orderBy('id', 'desc')
    .limit(MAX_LIVE)
    .execute();
  return readable(rows, ({ code, rules, preset, players, bots, phase }) => ({
    room: code,
    rules: parseRules(rules),
    ...(preset !== null && { preset }),
    players: parseNames(players),
    ...parseBots(bots),
    phase,
  }));
}

const gamesOf = (db: Sql, player: string) =>
  db.selectFrom('seats').innerJoin('rooms', 'rooms.id', 'seats.room_id').where('player', '=', player);

async function totalsOf(db: Sql, player: string): Promise<Totals[]> {
  const rows = await db
    .selectFrom('totals')
    .innerJoin('rooms', 'rooms.id', 'totals.room_id')
    .select(['totals.mode', 'rules', 'code', 'played', 'wins', 'sunk', 'shots', 'best', 'recent'])
    .where('player', '=', player)
    .orderBy('played', 'desc')
    .orderBy('code')
    .limit(MAX_TOTALS)
    .execute();
  return readable(rows, ({ mode, played, wins, sunk, shots, best, code, ...row }) => {
    const rules = parseRules(row.rules);
    const preset = presetOf(rules, mode);
    return {
      mode,
      rules,
      ...(preset && { preset }),
      played,
      wins,
      best,
      mean: best === null ? null : shots / sunk,
      recent: parseRecent(row.recent),
      bestRoom: best === null ? null : code,
    };
  });
}

export type HistoryQuery = { player: string; beforeId: number | null; active: boolean };

export async function listGames(db: Sql, { player, beforeId, active }: HistoryQuery): Promise<GamesPage> {
  let query = gamesOf(db, player)
    .selectAll('rooms')
    .select('seat')
    .where(active ? sql<boolean>`ended_at is null` : sql<boolean>`coalesce(reason, '') <> 'cancelled'`)
    .orderBy('seats.room_id', 'desc')
    .limit(PAGE_SIZE + 1);
  if (beforeId !== null) query = query.where('seats.room_id', '<', beforeId);
  const rows = await query.execute();
  const page = rows.slice(0, PAGE_SIZE);
  const games = readable(page, (row): GameSummary => ({
    room: row.code,
    seat: row.seat,
    mode: row.mode,
    rules: parseRules(row.rules),
    ...(row.preset !== null && { preset: row.preset }),
    ...(row.level !== null && { level: row.level }),
    players: parseNames(row.players),
    ...parseBots(row.bots),
    ...(row.tournament !== null && { tournament: row.tournament }),
    phase: row.phase,
    createdAt: row.created_at,
    ...(row.reason !== null && { winner: row.winner, reason: row.reason, shots: [row.shots_0, row.shots_1] }),
  }));
  const next = rows.length > PAGE_SIZE ? String(page.at(-1)?.id) : null;
  const levels = db
    .selectFrom('level_totals')
    .select(['level', 'played', 'wins'])
    .where('player', '=', player);
  return { games, totals: await totalsOf(db, player), levels: await levels.orderBy('level').execute(), next };
}
