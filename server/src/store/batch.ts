import {
  rulesKey,
  type Accepted,
  type EventOf,
  type Game,
  type GameEvent,
  type Phase,
  type Revealed,
} from '@plouf/shared';
import { replay, type TournamentEvent } from '@plouf/shared/tournament';
import type { Insertable } from 'kysely';
import type { RoomRow, TournamentRow } from './schema.ts';

export type Sitter = { player: string; request: string | null };

/** A new room. `game` is the fold of its first events. */
export type Opened = Pick<Accepted, 'secret'> & {
  code: string;
  game: Game;
  sitters: Sitter[];
  listed: boolean;
  /** Whether it waits for a stranger. */
  queued: boolean;
};

/** A command's events. `game` is the game after them; `guest` takes seat 1; `rematch` opens with them. */
export type Appended = Pick<Accepted, 'events' | 'secret'> & {
  roomId: number;
  game: Pick<Game, 'phase'>;
  guest?: Sitter;
  rematch?: Opened;
};

/** A new tournament. `fleets` are a race's, which are stored beside its log and told to nobody. */
export type TournamentOpened = {
  code: string;
  request: string | null;
  events: TournamentEvent[];
  fleets: Revealed[];
};

/** One of a tournament's logs: see `TournamentLogRow`. */
export type Lane = { tournamentId: number; lane: string };

/** A tournament command's events, decided on the log before `seq`. `rooms` open with them. */
export type TournamentAppended = Lane & { seq: number; events: TournamentEvent[]; rooms: Opened[] };

export type Write = Opened | Appended | TournamentOpened | TournamentAppended;

/** A row of the log, as text. */
type Logged = { events: string; fleet: string | null };

export type RoomEntry = Logged & { room: Insertable<RoomRow>; sitters: Sitter[] };

/** What a command changes beside the log. A move that does not end the game changes nothing. */
export type Change = {
  phase: Phase;
  at: number;
  started: boolean;
  guest?: Sitter & { name: string; bot?: true };
  ending?: EventOf<'ended'>;
};

export type CommandEntry = Logged & { roomId: number; seq: number; change?: Change; rematch?: RoomEntry };

export type TournamentEntry = {
  tournament: Insertable<TournamentRow>;
  events: TournamentEvent[];
  fleets: string;
};
export type TournamentChangeEntry = Omit<TournamentAppended, 'rooms'> & { rooms: RoomEntry[] };

/** A write as it crosses to the thread that stores it: plain data, as little as will do. */
export type Entry = RoomEntry | CommandEntry | TournamentEntry | TournamentChangeEntry;

const formatSecret = ({ secret }: Opened | Appended): string | null =>
  secret ? JSON.stringify(secret) : null;

const findEvent = <Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) =>
  events.find((event): event is EventOf<Type> => event.type === type);

export function formatOpened(opened: Opened): RoomEntry {
  const { code, game, sitters, listed, queued } = opened;
  const key = rulesKey(game.rules);
  const at = game.events[0]?.at ?? 0;
  const room: RoomEntry['room'] = {
    code,
    mode: game.mode,
    rules: JSON.stringify(game.rules),
    rules_key: key,
    preset: game.preset,
    level: game.players[1]?.level ?? null,
    tournament: game.tournament,
    bots: (game.players[0]?.bot ? 1 : 0) + (game.players[1]?.bot ? 2 : 0),
    listed: listed ? 1 : 0,
    queue: queued ? key : null,
    players: JSON.stringify(game.players.flatMap((player) => player?.name ?? [])),
    phase: game.phase,
    started: game.started ? 1 : 0,
    shots_0: 0,
    shots_1: 0,
    created_at: at,
    changed_at: at,
  };
  return { room, sitters, events: JSON.stringify(game.events), fleet: formatSecret(opened) };
}

function changeOf({ events, game, guest }: Appended): Change | null {
  const last = events.at(-1);
  if (last?.type !== 'joined' && last?.type !== 'started' && last?.type !== 'ended') return null;
  const joined = findEvent(events, 'joined');
  return {
    phase: game.phase,
    at: last.at,
    started: last.type === 'started',
    guest: guest && joined && { ...guest, name: joined.name, bot: joined.bot },
    ending: findEvent(events, 'ended'),
  };
}

function formatTournament({ code, request, events, fleets }: TournamentOpened): TournamentEntry {
  const { setup, createdAt } = replay(events);
  const { format, title, host, daily, challenge } = setup;
  const row = { code, format, title, host, request, day: daily?.day ?? null, created_at: createdAt };
  return { tournament: { ...row, challenge: challenge ? 1 : 0 }, events, fleets: JSON.stringify(fleets) };
}

function formatAppended(write: Appended): CommandEntry {
  const { roomId, events, rematch } = write;
  const seq = events[0]?.seq ?? 0;
  const entry: CommandEntry = { roomId, seq, events: JSON.stringify(events), fleet: formatSecret(write) };
  const change = changeOf(write);
  if (change) entry.change = change;
  if (rematch) entry.rematch = formatOpened(rematch);
  return entry;
}

export function formatWrite(write: Write): Entry {
  if ('roomId' in write) return formatAppended(write);
  if ('tournamentId' in write) return { ...write, rooms: write.rooms.map(formatOpened) };
  return 'fleets' in write ? formatTournament(write) : formatOpened(write);
}
