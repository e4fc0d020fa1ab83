import * as v from 'valibot';
import { LEVELS, MODES, POWERS, SEATS } from '../../game/types.ts';
import { RECORD_FORMAT } from '../../protocol/messages.ts';
import { CellSchema, IntegerSchema, plainObject, RulesSchema, ShipSchema } from '../../protocol/schemas.ts';
import { fault, type Fault } from './verdict.ts';

export const ShotSchema = v.object({
  ...CellSchema.entries,
  result: v.picklist(['miss', 'hit', 'sunk']),
  length: v.optional(IntegerSchema),
  ship: v.optional(ShipSchema),
});

const seat = v.picklist(SEATS);
const solver = v.optional(v.number());
const revealed = v.nullable(v.object({ ships: v.array(ShipSchema), salt: v.string() }));

/** The fields that the proof reads, of the events that bear on it. Whatever else a later version adds is dropped. */
const EventSchema = v.variant('type', [
  v.object({
    type: v.literal('created'),
    mode: v.picklist(MODES),
    rules: RulesSchema,
    first: v.optional(seat),
  }),
  v.object({ type: v.literal('joined'), seat, name: v.string(), level: v.optional(v.picklist(LEVELS)) }),
  v.object({ type: v.literal('placed'), seat, commitment: v.string() }),
  v.object({ type: v.literal('started'), turn: seat }),
  v.object({
    type: v.literal('fired'),
    seat,
    shots: v.array(ShotSchema),
    power: v.optional(v.picklist(POWERS)),
    cell: v.optional(CellSchema),
    turn: v.nullable(seat),
    solver,
  }),
  v.object({ type: v.literal('scanned'), seat, cell: CellSchema, count: IntegerSchema, turn: seat, solver }),
  v.object({
    type: v.literal('ended'),
    winner: v.nullable(seat),
    reason: v.string(),
    shots: v.strictTuple([IntegerSchema, IntegerSchema]),
    fleets: v.strictTuple([revealed, revealed]),
  }),
]);
const KNOWN_TYPES: string[] = EventSchema.options.map((option) => option.entries.type.literal);

const RecordSchema = plainObject({ format: v.number(), events: v.array(v.unknown()) });
const HeaderSchema = plainObject({ seq: IntegerSchema, type: v.string() });

/** An event as the record tells it, which may be a lie. */
export type Recorded = v.InferOutput<typeof EventSchema> & { seq: number };
export type RecordedOf<Type extends Recorded['type']> = Extract<Recorded, { type: Type }>;

export function parseRecord(input: unknown): { ok: true; events: Recorded[] } | Fault {
  const record = v.safeParse(RecordSchema, input, { abortEarly: true });
  if (!record.success) return fault('not-a-record');
  if (record.output.format !== RECORD_FORMAT) return fault('unknown-format');
  const events: Recorded[] = [];
  for (const [seq, event] of record.output.events.entries()) {
    const header = v.safeParse(HeaderSchema, event, { abortEarly: true });
    if (!header.success) return fault('bad-event', { seq }, v.getDotPath(header.issues[0]) ?? 'type');
    if (header.output.seq !== seq) return fault('missing-event', { seq });
    if (!KNOWN_TYPES.includes(header.output.type)) continue;
    const told = v.safeParse(EventSchema, event, { abortEarly: true });
    if (!told.success) return fault('bad-event', { seq }, v.getDotPath(told.issues[0]) ?? 'type');
    events.push({ ...told.output, seq });
  }
  return { ok: true, events };
}
