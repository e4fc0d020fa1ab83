import {
  allowsPower,
  checkFit,
  DEFAULT_LEVEL,
  DEFAULT_PRESET,
  explainRefusal,
  LEVELS,
  parseFleet,
  POWERS,
  PRESET_NAMES,
  PRESETS,
  resolveRules,
  REVEAL_RULES,
  TURN_RULES,
  type Argument,
  type Mode,
  type Preset,
  type Result,
  type Rules,
} from '@plouf/shared';
import { t } from '../../text/language.svelte.ts';
import { load, loadOneOf, save } from '../browser/storage.ts';

export const CLOCKS = [0, 15, 30, 60, 120] as const;

/** The rules form as it is filled in, which may not be rules yet. */
type Form = Omit<Rules, 'width' | 'height' | 'fleet' | 'turnSeconds'> & {
  width: number | null;
  height: number | null;
  fleet: string;
};

function loadForm(): Form {
  const field = (name: string): string | null => load(`rules.${name}`);
  const { width, height, fleet, turn, reveal } = PRESETS[DEFAULT_PRESET];
  return {
    width: Number(field('width') ?? width) || null,
    height: Number(field('height') ?? height) || null,
    fleet: field('fleet') ?? fleet.join(', '),
    touching: field('touching') !== 'false',
    turn: loadOneOf('rules.turn', TURN_RULES) ?? turn,
    reveal: loadOneOf('rules.reveal', REVEAL_RULES) ?? reveal,
    powers: POWERS.filter((power) => field('powers')?.includes(power)),
  };
}

function readForm(form: Form): Result<{ rules: Rules }> {
  const read = parseFleet(form.fleet);
  if (!read.ok) return { ok: false, error: { code: 'bad-rules', message: '', reason: read.problem } };
  const size = { width: form.width ?? 0, height: form.height ?? 0 };
  const powers = POWERS.filter((power) => form.powers.includes(power) && allowsPower(size, power));
  const resolved = resolveRules({ mode: 'duel', rules: { ...form, ...size, fleet: read.fleet, powers } });
  if (!resolved.ok) return resolved;
  const fit = checkFit(resolved.rules);
  return fit.ok ? resolved : fit;
}

/** What the next game will be. It is remembered from one visit to the next. */
export class Choice {
  preset = $state<Preset | 'custom'>(loadOneOf('preset', [...PRESET_NAMES, 'custom']) ?? DEFAULT_PRESET);
  form = $state(loadForm());
  level = $state(loadOneOf('level', LEVELS) ?? DEFAULT_LEVEL);
  seconds = $state<number>(CLOCKS.find((seconds) => String(seconds) === load('clock')) ?? 0);
  /** Never remembered: a room is public only if its host says so each time. */
  listed = $state(false);

  private readonly custom = $derived(readForm(this.form));
  /** Null while the form does not make playable rules. */
  readonly rules: Rules | null = $derived(
    this.preset !== 'custom' ? PRESETS[this.preset] : this.custom.ok ? this.custom.rules : null,
  );
  readonly problem: string | null = $derived(
    this.preset === 'custom' && !this.custom.ok ? explainRefusal(t(), this.custom.error) : null,
  );

  remember(): void {
    save('preset', this.preset);
    save('level', this.level);
    save('clock', String(this.seconds));
    if (this.preset !== 'custom') return;
    for (const [name, value] of Object.entries(this.form)) save(`rules.${name}`, String(value));
  }

  request(mode: Mode): Argument<'room:create'> {
    const turnSeconds = (mode === 'duel' && this.seconds) || null;
    return {
      mode,
      ...(this.preset === 'custom'
        ? { rules: { ...this.rules, turnSeconds } }
        : { preset: this.preset, rules: { turnSeconds } }),
      ...(mode === 'computer' && { level: this.level }),
      ...(mode === 'duel' && { listed: this.listed }),
    };
  }
}
