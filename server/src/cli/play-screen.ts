import { styleText } from 'node:util';
import {
  columnLabel,
  describeRules,
  formatCell,
  formatRiver,
  indexOf,
  isRiver,
  knownWrecks,
  powersLeft,
  provenWater,
  TERMINAL_WORDS,
  WORDS,
  type Game,
  type Language,
  type MoveEvent,
  type Power,
  type Rules,
  type Shot,
  type TerminalWords,
  type Words,
} from '@plouf/shared';

type Style = Parameters<typeof styleText>[0];

const SYMBOL_STYLES: Partial<Record<string, Style>> = { '~': 'blue', x: 'cyan', '.': 'cyan', '#': 'red' };
const ANSWER_STYLES = { miss: 'cyan', hit: 'red', sunk: 'yellow' } as const;
const RULER_STEP = 5;

/** Everything that a terminal game prints, as lines. */
export class Screen {
  readonly words: Words;
  readonly terminal: TerminalWords;

  constructor(
    private readonly rules: Rules,
    language: Language,
    private readonly colour: boolean,
  ) {
    this.words = WORDS[language];
    this.terminal = TERMINAL_WORDS[language];
  }

  introduction(): string[] {
    const { rules, words, terminal } = this;
    const middle = { x: Math.floor(rules.width / 2), y: Math.floor(rules.height / 2) };
    const example = (power: Power): string =>
      power === 'row'
        ? String(middle.y + 1)
        : power === 'column'
          ? columnLabel(middle.x)
          : formatCell(rules, middle);
    return [
      this.paint('bold', words.game[isRiver(rules) ? 'river' : 'sea']),
      ...describeRules(words, rules, 'solo'),
      ...rules.powers.map(
        (power) =>
          `  ${terminal.answerAt(`${words.power[power].toLowerCase()} ${example(power)}`, terminal.power[power])}`,
      ),
      isRiver(rules)
        ? terminal.howToFireOnRiver(rules.width - 1)
        : terminal.howToFire(formatCell(rules, middle)),
      rules.touching ? terminal.legend : `${terminal.legend}   ${terminal.provenWater}`,
    ];
  }

  answers(event: MoveEvent): string[] {
    const { rules, words, terminal } = this;
    if (event.type === 'scanned') return [words.radar(formatCell(rules, event.cell), event.count)];
    return event.shots.map((shot) => {
      const length = shot.length ?? shot.ship?.length;
      const word = this.paint(ANSWER_STYLES[shot.result], words.answer[shot.result]);
      const answer = length === undefined ? word : `${word} ${terminal.shipOf(length)}`;
      return event.power ? terminal.answerAt(formatCell(rules, shot), answer) : answer;
    });
  }

  /** The grid of shots, and under it what else the player knows. */
  position(game: Game): string[] {
    const { rules, words, terminal } = this;
    const { shots, scans } = game.attacks[0];
    const lines = ['', ...(isRiver(rules) ? this.river(shots) : this.grid(shots)), ''];
    if (game.phase === 'ended') return lines;
    const afloat = [...rules.fleet];
    for (const wreck of knownWrecks(rules, shots)) afloat.splice(afloat.indexOf(wreck.length), 1);
    const powers = powersLeft(game, 0).map((power) => words.power[power].toLowerCase());
    return [
      ...lines,
      ...scans.map(({ cell, count }) => words.radar(formatCell(rules, cell), count)),
      [terminal.afloat(afloat), ...(powers.length > 0 ? [terminal.powersLeft(powers)] : [])].join(' '),
    ];
  }

  private river(shots: readonly Shot[]): string[] {
    const marks = Array.from(
      { length: Math.ceil(this.rules.width / RULER_STEP) },
      (_, mark) => mark * RULER_STEP,
    );
    const ruler = marks.map((mark) => String(mark).padEnd(RULER_STEP)).join('');
    const line = [...formatRiver(this.rules, shots)].map((symbol) => this.paintSymbol(symbol)).join('');
    return [this.paint('dim', ruler.trimEnd()), line];
  }

  // A grid is written in the river's symbols, one row after another.
  private grid(shots: readonly Shot[]): string[] {
    const { width, height } = this.rules;
    const symbols = [...formatRiver(this.rules, shots)];
    for (const cell of provenWater(this.rules, shots)) symbols[indexOf(this.rules, cell)] = '.';
    const margin = String(height).length + 1;
    const letters = Array.from({ length: width }, (_, x) => columnLabel(x));
    const rows = Array.from({ length: height }, (_, y) => {
      const cells = symbols.slice(y * width, (y + 1) * width).map((symbol) => this.paintSymbol(symbol));
      return [this.paint('dim', String(y + 1).padStart(margin)), ...cells].join(' ');
    });
    return [this.paint('dim', [' '.repeat(margin), ...letters].join(' ')), ...rows];
  }

  private paintSymbol(symbol: string): string {
    return this.paint(SYMBOL_STYLES[symbol] ?? 'yellow', symbol);
  }

  private paint(style: Style, text: string): string {
    return this.colour ? styleText(style, text, { validateStream: false }) : text;
  }
}
