import {
  formatCell,
  formatTarget,
  type Cell,
  type Grid,
  type Power,
  isComputer,
  isPreset,
  isRiver,
  type Game,
  type Rules,
  type Seat,
} from '@plouf/shared';
import { t } from './language.svelte.ts';

/** Fences in a name with letters from beyond the Latin scripts, so that a right-to-left one cannot reorder its sentence. */
export const isolate = (name: string): string =>
  /[\u0590-\u{10ffff}]/u.test(name) ? `\u2068${name}\u2069` : name;

/** The computer's names in every language, with or without an article, once all but letters is taken out. */
const COMPUTER_NAME = /^(the|le|l)?(ad?miral|captain|capitaine|deckhand|mousse|computer|ordinateur)+$/;
/** The same, where `?` is a letter of another script that may look like the true one, and `I` may pass for `l`. */
const LOOK_ALIKE = new RegExp(
  COMPUTER_NAME.source.replace(/[a-z]/g, (letter) => `[${letter.replace(/[il]/, 'il')}?]`),
);

function passesForComputer(name: string): boolean {
  const letters = name.normalize('NFKD').toLowerCase().replace(/\P{L}/gu, '');
  const latin = letters.replace(/[^a-z]/g, '');
  return COMPUTER_NAME.test(latin) || (latin !== '' && LOOK_ALIKE.test(letters.replace(/[^a-z]/gu, '?')));
}

/**
 * The name of anyone but the computer, as it is shown anywhere. A program's label comes first, where a name that
 * is cut short keeps it.
 */
export function labelName({ name, bot }: { name: string; bot?: boolean }): string {
  if (bot) return t().board.program(isolate(name));
  return passesForComputer(name) ? t().board.human(isolate(name)) : isolate(name);
}

export function nameOf(game: Game, seat: Seat): string {
  const player = game.players[seat];
  if (!player) return t().board.freeSeat;
  if (!isComputer(game, seat)) return labelName(player);
  return player.level ? t().level[player.level] : t().board.computer;
}

/** A name at the head of a sentence, where a level takes an article. */
export function subjectOf(game: Game, seat: Seat): string {
  const level = game.players[seat]?.level;
  return level ? t().theLevel[level].replace(/./, (first) => first.toUpperCase()) : nameOf(game, seat);
}

/** "You" for the viewer's own seat. */
export const whoIs = (game: Game, seat: Seat, viewer: Seat | null): string =>
  seat === viewer ? t().status.you : nameOf(game, seat);

export function boardName(game: Game, owner: Seat, viewer: Seat | null): string {
  if (viewer === null)
    return game.players[owner] ? t().board.fleetOf(nameOf(game, owner)) : t().board.freeSeat;
  return owner === viewer ? t().board.own : t().board.enemy;
}

/** A cell as the page writes it everywhere: "C5", or a point in the reader's language. */
export const labelCell = (grid: Grid, cell: Cell): string => formatCell(grid, cell, t().between);

/** A power with what it is aimed at: "Row 5", "Column A", "Blast C4". */
export function formatPower(rules: Rules, { power, cell }: { power: Power; cell: Cell }): string {
  return `${t().power[power]} ${formatTarget(rules, power, cell, t().between)}`;
}

export const sizeName = (rules: Rules): string => `${rules.width} × ${rules.height}`;

export function rulesName(rules: Rules, preset?: string | null): string {
  if (isPreset(preset)) return t().preset[preset];
  return `${isRiver(rules) ? t().preset.river : t().rules.customName} ${sizeName(rules)}`;
}
