import {
  AXES,
  checkFit,
  DEFAULT_PRESET,
  explainRefusal,
  isPreset,
  LANGUAGES,
  parseFleet,
  parsePower,
  POWERS,
  PRESET_NAMES,
  resolveRules,
  TERMINAL_WORDS,
  tidy,
  WORDS,
  type Axes,
  type Language,
  type Power,
  type Preset,
  type Rules,
} from '@plouf/shared';
import { UsageError } from '../usage-error.ts';

export type PlayOptions = Partial<
  Record<'preset' | 'width' | 'height' | 'axes' | 'fleet' | 'powers' | 'lang' | 'seed', string>
>;

const AXES_WORDS = new Map<string, Axes>([
  ['CORNER', 'corner'],
  ['COIN', 'corner'],
  ['CENTRE', 'centre'],
  ['CENTER', 'centre'],
]);

const bare = (name: string): string => tidy(name).normalize('NFD').replace(/\p{M}/gu, '');

/** A preset by its own name, or by what the pages call it in either language. */
export function parsePreset(typed: string = DEFAULT_PRESET, language: Language): Preset {
  if (isPreset(typed)) return typed;
  const preset = PRESET_NAMES.find((name) =>
    LANGUAGES.some((each) => bare(WORDS[each].preset[name]) === bare(typed)),
  );
  if (preset) return preset;
  const { badOption, oneOf } = TERMINAL_WORDS[language];
  throw new UsageError(badOption('--preset', oneOf(PRESET_NAMES)));
}

/** The rules that the options ask for, which are playable. */
export function parseRules(options: PlayOptions, language: Language): Rules {
  const words = WORDS[language];
  const { badOption, oneOf } = TERMINAL_WORDS[language];
  function refuse(option: keyof PlayOptions, cause: string): never {
    throw new UsageError(badOption(`--${option}`, cause));
  }
  function side(option: 'width' | 'height'): number | undefined {
    const typed = options[option];
    if (typed === undefined) return undefined;
    return /^\d+$/.test(tidy(typed)) ? Number(tidy(typed)) : refuse(option, words.reason.size);
  }
  function fleet(typed: string): number[] {
    const read = parseFleet(typed);
    return read.ok ? read.fleet : refuse('fleet', words.reason[read.problem]);
  }
  function powers(typed: string): Power[] {
    const names = typed.split(/[\s,;+]+/).filter((name) => name !== '');
    return names.map((name) => parsePower(name) ?? refuse('powers', oneOf(POWERS)));
  }

  const resolved = resolveRules({
    mode: 'solo',
    preset: parsePreset(options.preset, language),
    rules: {
      width: side('width'),
      height: side('height'),
      axes:
        options.axes === undefined
          ? undefined
          : (AXES_WORDS.get(tidy(options.axes)) ?? refuse('axes', oneOf(AXES))),
      fleet: options.fleet === undefined ? undefined : fleet(options.fleet),
      powers: options.powers === undefined ? undefined : powers(options.powers),
    },
  });
  if (!resolved.ok) throw new UsageError(explainRefusal(words, resolved.error));
  const fit = checkFit(resolved.rules);
  if (!fit.ok) throw new UsageError(explainRefusal(words, fit.error));
  return resolved.rules;
}
