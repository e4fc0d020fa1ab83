import {
  allowsPower,
  AXES,
  checkFit,
  parseFleet,
  POWERS,
  resolveRules,
  REVEAL_RULES,
  TURN_RULES,
  type Axes,
  type Result,
  type Rules,
} from '@plouf/shared';

/** The rules form as it is filled in, which may not be rules yet. */
export type Form = Omit<Rules, 'width' | 'height' | 'axes' | 'fleet' | 'turnSeconds'> & {
  width: number | null;
  height: number | null;
  /** Empty for letters and numbers. */
  axes: Axes | '';
  fleet: string;
};

/** A form's values as text, by name: how it is stored, and how a link carries it. */
export const formFields = (form: Form): [name: string, value: string][] =>
  Object.entries(form).map(([name, value]) => [name, String(value)]);

export const oneOf = <Option>(options: readonly Option[], text: string | null): Option | undefined =>
  options.find((option) => String(option) === text);

/** The inverse of `formFields`. What is missing or unknown is as in `base`. */
export function parseForm(field: (name: string) => string | null, base: Rules): Form {
  return {
    width: Number(field('width') ?? base.width) || null,
    height: Number(field('height') ?? base.height) || null,
    axes: oneOf(AXES, field('axes')) ?? '',
    fleet: field('fleet') ?? base.fleet.join(', '),
    touching: oneOf([true, false], field('touching')) ?? base.touching,
    turn: oneOf(TURN_RULES, field('turn')) ?? base.turn,
    reveal: oneOf(REVEAL_RULES, field('reveal')) ?? base.reveal,
    powers: POWERS.filter((power) => (field('powers') ?? base.powers).includes(power)),
  };
}

export function rulesOfForm(form: Form): Result<{ rules: Rules }> {
  const read = parseFleet(form.fleet);
  if (!read.ok) return { ok: false, error: { code: 'bad-rules', message: '', reason: read.problem } };
  const size = { width: form.width ?? 0, height: form.height ?? 0, axes: form.axes || undefined };
  const powers = POWERS.filter((power) => form.powers.includes(power) && allowsPower(size, power));
  const resolved = resolveRules({ mode: 'duel', rules: { ...form, ...size, fleet: read.fleet, powers } });
  if (!resolved.ok) return resolved;
  const fit = checkFit(resolved.rules);
  return fit.ok ? resolved : fit;
}
