import { DAY_MS, hasCell, type Cell } from '@plouf/shared';
import { afterTry, disguise, planSession, type Card, type Task } from '@plouf/shared/training';
import { freshRandom, randomId } from '../browser/chance.ts';
import type { Table } from '../browser/database.svelte.ts';
import type { Services } from '../services.ts';
import { markDoneToday, today } from '../session/today.ts';
import type { Studies } from './studies.svelte.ts';

/** `tried` names the player's own positions that have been shown, so that one that is learnt does not come back as new. */
type Deck = { cards: Card[]; tried: string[] };

const EMPTY: Deck = { cards: [], tried: [] };
const MOST_TRIED = 1_000;

const dayNumber = (): number => Date.parse(today()) / DAY_MS;

/** One sitting of ten positions. Each try is stored at once. */
export class Training {
  tasks = $state.raw<Task[]>([]);
  /** Whether each position tried so far was solved. */
  results = $state.raw<boolean[]>([]);
  rank = $state(0);
  private readonly decks: Table<Deck>;

  constructor(private readonly services: Services) {
    this.decks = services.database.table('decks');
  }

  get task(): Task | undefined {
    return this.tasks[this.rank];
  }

  async start(games: Studies['games']): Promise<void> {
    const { cards, tried } = (await this.decks.get(this.services.identity.key)) ?? EMPTY;
    const own = games
      .flatMap(({ room, study }) =>
        study.regrets.map(({ move, cost, drill }) => ({ id: `${room} ${move}`, drill, own: true, cost })),
      )
      .filter(({ id }) => !tried.includes(id))
      .sort((a, b) => b.cost - a.cost);
    const { tasks, themes } = planSession(cards, own, dayNumber());
    const turned = tasks.map((task) => ({ ...task, drill: disguise(task.drill, freshRandom()) }));
    const invented = themes.map(async (theme) => ({
      id: randomId(),
      own: false,
      drill: await this.services.solve('inventDrill', theme, randomId()),
    }));
    [this.tasks, this.results, this.rank] = [[...turned, ...(await Promise.all(invented))], [], 0];
  }

  async answer(cell: Cell): Promise<void> {
    const { task } = this;
    if (!task || this.results.length > this.rank) return;
    const solved = hasCell(task.drill.good, cell);
    this.results = [...this.results, solved];
    if (this.results.length === this.tasks.length) markDoneToday(this.services.storage, 'train');
    await this.decks.update(this.services.identity.key, ({ cards, tried } = EMPTY) => ({
      cards: afterTry(cards, task, solved, dayNumber()),
      tried: task.own && !tried.includes(task.id) ? [...tried, task.id].slice(-MOST_TRIED) : tried,
    }));
  }
}
