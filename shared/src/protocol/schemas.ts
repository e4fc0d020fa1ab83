import * as v from 'valibot';
import { PRESET_NAMES } from '../game/presets.ts';
import { refuse, type Result } from '../game/refusal.ts';
import { DIRECTIONS, LEVELS, MODES, POWERS, REVEAL_RULES, TURN_RULES } from '../game/types.ts';

// Schemas judge shapes only. Ranges are the engine's business, since each has a refusal code of its own.
export const IntegerSchema = v.pipe(v.number(), v.integer());

/** Valibot takes an array or binary data for an object with no fields; the protocol does not. */
export function plainObject<const Entries extends v.ObjectEntries>(entries: Entries) {
  const isPlain = (input: unknown): boolean => Object.prototype.toString.call(input) === '[object Object]';
  return v.pipe(v.custom<object>(isPlain, 'Expected an object'), v.object(entries));
}

export const CellSchema = v.object({ x: IntegerSchema, y: IntegerSchema });
export const ShipSchema = v.object({
  ...CellSchema.entries,
  length: IntegerSchema,
  direction: v.picklist(DIRECTIONS),
});
export const RulesSchema = v.object({
  width: IntegerSchema,
  height: IntegerSchema,
  fleet: v.array(IntegerSchema),
  touching: v.boolean(),
  turn: v.picklist(TURN_RULES),
  reveal: v.picklist(REVEAL_RULES),
  powers: v.array(v.picklist(POWERS)),
  turnSeconds: v.nullable(IntegerSchema),
});
export const PartialRulesSchema = plainObject(v.partial(RulesSchema).entries);

const room = v.string();
const preset = v.optional(v.picklist(PRESET_NAMES));
const id = v.optional(v.pipe(v.string(), v.maxLength(128)));
const name = v.optional(v.string());

export const AuthSchema = plainObject({
  token: v.pipe(v.string(), v.minLength(16), v.maxLength(128)),
  name: v.nullish(v.string()),
});

export const COMMAND_SCHEMAS = {
  'room:create': plainObject({
    mode: v.picklist(MODES),
    preset,
    rules: v.optional(PartialRulesSchema),
    level: v.optional(v.picklist(LEVELS)),
    listed: v.optional(v.boolean()),
    id,
    name,
  }),
  'room:join': plainObject({ room, name }),
  'room:watch': plainObject({ room }),
  'room:find': plainObject({ preset, id, name }),
  'room:leave': plainObject({}),
  'game:place': plainObject({ room, ships: v.array(ShipSchema) }),
  'game:fire': plainObject({ room, move: IntegerSchema, cells: v.array(CellSchema) }),
  'game:power': plainObject({ room, move: IntegerSchema, power: v.picklist(POWERS), cell: CellSchema }),
  'game:resign': plainObject({ room }),
  'game:claim': plainObject({ room }),
  'game:rematch': plainObject({ room }),
  'player:games': plainObject({
    before: v.nullish(v.pipe(v.string(), v.maxLength(64))),
    active: v.optional(v.boolean()),
  }),
};

export type CommandName = keyof typeof COMMAND_SCHEMAS;
export type Argument<Name extends CommandName> = v.InferOutput<(typeof COMMAND_SCHEMAS)[Name]>;
export type Auth = v.InferOutput<typeof AuthSchema>;

/** Reads untrusted input. A refusal names the field and what was expected, and never echoes what was sent. */
export function parseShape<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Result<{ value: v.InferOutput<Schema> }> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? 'the argument';
  if (issue.input === undefined) return refuse('bad-request', `Missing: ${field}.`);
  const expected = issue.type === 'custom' ? 'an object' : (issue.expected ?? issue.type);
  const measure = issue.type.endsWith('_length') ? 'a length ' : '';
  return refuse('bad-request', `Wrong value for ${field}: expected ${measure}${expected}.`);
}
