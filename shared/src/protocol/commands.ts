import * as v from 'valibot';
import type { GameEvent } from '../game/events.ts';
import { PRESET_NAMES } from '../game/presets.ts';
import type { Result } from '../game/refusal.ts';
import { LEVELS, MODES, POWERS } from '../game/types.ts';
import type { GamesPage, Snapshot } from './messages.ts';
import { CellSchema, IntegerSchema, PartialRulesSchema, plainObject, ShipSchema } from './schemas.ts';

/** How the server holds a command back, beyond the count of commands that they all share. */
export type CommandLimits = {
  /** A second allowance that it spends. */
  quota?: 'rooms' | 'reads';
  /** It may give work to a worker thread. */
  searches?: true;
  /** It shows what a code leads to, so it is refused to someone who has tried too many. */
  reveals?: true;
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
const givesGames = replying<GamesPage>();

const room = v.string();
const preset = v.optional(v.picklist(PRESET_NAMES));
const id = v.optional(v.pipe(v.string(), v.maxLength(128)));
const name = v.optional(v.string());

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
  'room:join': givesSnapshot({ room, name }, { quota: 'reads', reveals: true, inOrder: true }),
  'room:watch': givesSnapshot({ room }, { quota: 'reads', reveals: true, inOrder: true }),
  'room:find': givesSnapshot({ preset, id, name }, { quota: 'rooms', inOrder: true }),
  'room:leave': givesNothing({}, { inOrder: true }),
  'game:place': givesEvents({ room, ships: v.array(ShipSchema) }, { searches: true }),
  'game:fire': givesEvents({ room, move: IntegerSchema, cells: v.array(CellSchema) }, { searches: true }),
  'game:power': givesEvents(
    { room, move: IntegerSchema, power: v.picklist(POWERS), cell: CellSchema },
    { searches: true },
  ),
  'game:resign': givesEvents({ room }),
  'game:claim': givesEvents({ room }),
  'game:rematch': givesEvents({ room }, { quota: 'rooms', searches: true }),
  'player:games': givesGames(
    { before: v.nullish(v.pipe(v.string(), v.maxLength(64))), active: v.optional(v.boolean()) },
    { quota: 'reads' },
  ),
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
