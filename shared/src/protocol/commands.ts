import * as v from 'valibot';
import type { GameEvent } from '../game/events.ts';
import { PRESET_NAMES } from '../game/presets.ts';
import type { Result } from '../game/refusal.ts';
import { LEVELS, MODES, POWERS } from '../game/types.ts';
import { NAMINGS, TOURNAMENT_FORMATS, TOURNAMENT_LIMITS } from '../tournament/setup.ts';
import type { GamesPage, Snapshot } from './messages.ts';
import { REACTIONS } from './reactions.ts';
import { CellSchema, IntegerSchema, PartialRulesSchema, plainObject, ShipSchema } from './schemas.ts';
import type { TournamentReply, TournamentSummary } from './tournaments.ts';

/** How the server holds a command back, beyond the count of commands that they all share. */
export type CommandLimits = {
  /** A second allowance that it spends. */
  quota?: 'rooms' | 'reads';
  /** It may give work to a worker thread. */
  searches?: true;
  /** The field that holds a code. Wrong codes are counted, and after too many the command is refused. */
  code?: 'room' | 'code';
  /** A game may depend on it, so in the caller's own room it is never refused for what their neighbours have spent. */
  owed?: true;
  /** It changes what the socket follows, so it waits for the socket's earlier such commands. */
  inOrder?: true;
};

/** `reply` is there for its type alone. */
type CommandEntry<Schema, Value> = { schema: Schema; limits: CommandLimits; reply?: Value };

function replying<Value extends object>() {
  return <const Entries extends v.ObjectEntries>(
    entries: Entries,
    limits: CommandLimits = {},
  ): CommandEntry<ReturnType<typeof plainObject<Entries>>, Value> => ({
    schema: plainObject(entries),
    limits,
  });
}

const givesNothing = replying<object>();
const givesSnapshot = replying<{ snapshot: Snapshot }>();
const givesEvents = replying<{ events: GameEvent[] }>();
const givesGames = replying<GamesPage & { tournaments: TournamentSummary[] }>();
const givesTournament = replying<TournamentReply>();
const givesNextGame = replying<TournamentReply & { snapshot?: Snapshot }>();
const givesTime = replying<{ now: number }>();

const room = v.string();
const code = v.string();
const upTo = (most: number) => v.optional(v.pipe(IntegerSchema, v.minValue(1), v.maxValue(most)));
const preset = v.optional(v.picklist(PRESET_NAMES));
const id = v.optional(v.pipe(v.string(), v.maxLength(128)));
const name = v.optional(v.string());

const IN_GAME: CommandLimits = { code: 'room', owed: true };
/** The computer may have to reply. */
const MOVE: CommandLimits = { ...IN_GAME, searches: true };
const IN_TOURNAMENT: CommandLimits = { code: 'code', quota: 'reads', owed: true, inOrder: true };

/** Every command: what it is acknowledged with, its argument's fields, and its limits. */
export const COMMANDS = {
  'room:create': givesSnapshot(
    {
      mode: v.picklist(MODES),
      preset,
      rules: v.optional(PartialRulesSchema),
      level: v.optional(v.picklist(LEVELS)),
      listed: v.optional(v.boolean()),
      id,
      name,
    },
    { quota: 'rooms', searches: true, inOrder: true },
  ),
  'room:join': givesSnapshot({ room, name }, { ...IN_GAME, quota: 'reads', inOrder: true }),
  'room:watch': givesSnapshot(
    { room, peek: v.optional(v.boolean()) },
    { code: 'room', quota: 'reads', inOrder: true },
  ),
  'room:find': givesSnapshot({ preset, id, name }, { quota: 'rooms', inOrder: true }),
  'room:leave': givesNothing({}, { inOrder: true }),
  'room:react': givesNothing({ room, reaction: v.picklist(REACTIONS) }, { code: 'room' }),
  'game:place': givesEvents({ room, ships: v.array(ShipSchema) }, MOVE),
  'game:fire': givesEvents({ room, move: IntegerSchema, cells: v.array(CellSchema) }, MOVE),
  'game:power': givesEvents({ room, move: IntegerSchema, power: v.picklist(POWERS), cell: CellSchema }, MOVE),
  'game:resign': givesEvents({ room }, IN_GAME),
  'game:cancel': givesEvents({ room }, IN_GAME),
  'game:claim': givesEvents({ room }, IN_GAME),
  'game:rematch': givesEvents({ room, name }, { code: 'room', quota: 'rooms', searches: true }),
  'tournament:create': givesTournament(
    {
      format: v.picklist(TOURNAMENT_FORMATS),
      title: v.optional(v.string()),
      preset,
      rules: v.optional(PartialRulesSchema),
      boards: upTo(TOURNAMENT_LIMITS.boards),
      minutes: upTo(TOURNAMENT_LIMITS.minutes),
      names: v.optional(v.picklist(NAMINGS)),
      lang: v.optional(v.string()),
      typed: v.optional(v.boolean()),
      from: v.optional(room),
      id,
      name,
    },
    { quota: 'rooms', searches: true, inOrder: true },
  ),
  'tournament:daily': givesTournament({}, { quota: 'reads', inOrder: true }),
  'tournament:watch': givesTournament({ code }, IN_TOURNAMENT),
  'tournament:join': givesTournament({ code, name }, IN_TOURNAMENT),
  'tournament:start': givesTournament({ code }, IN_TOURNAMENT),
  'tournament:end': givesTournament({ code }, IN_TOURNAMENT),
  'tournament:remove': givesTournament({ code, entrant: IntegerSchema }, IN_TOURNAMENT),
  'tournament:next': givesNextGame({ code }, { ...IN_TOURNAMENT, quota: 'rooms' }),
  'tournament:leave': givesNothing({}, { inOrder: true }),
  'server:time': givesTime({}),
  'player:games': givesGames(
    { before: v.nullish(v.pipe(v.string(), v.maxLength(64))), active: v.optional(v.boolean()) },
    { quota: 'reads' },
  ),
  'player:rename': givesNothing({ name: v.string() }, { quota: 'reads', inOrder: true }),
  'player:forget': givesNothing({}, { quota: 'reads', inOrder: true }),
};

type Commands = typeof COMMANDS;
export type CommandName = keyof Commands;
export type Argument<Name extends CommandName> = v.InferOutput<Commands[Name]['schema']>;
export type Reply<Name extends CommandName> = NonNullable<Commands[Name]['reply']>;
export type Ack<Name extends CommandName> = Result<Reply<Name>>;

export type ClientToServer = {
  [Name in CommandName]: (argument: Argument<Name>, acknowledge: (ack: Ack<Name>) => void) => void;
};

export const COMMAND_SCHEMAS = Object.fromEntries(
  Object.entries(COMMANDS).map(([command, { schema }]) => [command, schema]),
) as { [Name in CommandName]: Commands[Name]['schema'] };
