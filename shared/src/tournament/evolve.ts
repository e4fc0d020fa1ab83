import type { TournamentEvent, TournamentEventOf } from './events.ts';
import { closesAt, entryById, type Entry, type Match, type TournamentState } from './state.ts';

const withEntries = (
  state: TournamentState,
  ids: number[],
  change: (entry: Entry) => Partial<Entry>,
): Entry[] => state.entries.map((entry) => (ids.includes(entry.id) ? { ...entry, ...change(entry) } : entry));

function afterFinish(
  state: TournamentState,
  { room, result, at }: TournamentEventOf<'finished'>,
): Partial<TournamentState> {
  const playing = state.matches.find((match) => match.room === room && match.result === null);
  if (!playing) return {};
  const finished = { ...playing, result, counts: at < closesAt(state) };
  const finish = (matches: Match[]): Match[] =>
    matches.map((match) => (match === playing ? finished : match));
  return {
    matches: finish(state.matches),
    entries: withEntries(state, playing.entrants, ({ matches }) => ({ matches: finish(matches) })),
  };
}

function changes(state: TournamentState, event: TournamentEvent): Partial<TournamentState> {
  switch (event.type) {
    case 'created':
    case 'renamed':
      return {};
    case 'entered': {
      const { player, name, bot = false } = event;
      const entry = { id: state.entries.length + 1, player, name, bot, removed: false, matches: [] };
      return { entries: [...state.entries, entry] };
    }
    case 'started':
      return { started: true, endsAt: event.endsAt };
    case 'ended':
      return { endsAt: event.at };
    case 'removed':
      return {
        entries: withEntries(state, [event.entrant], () => ({ removed: true })),
        barred: state.barred.concat(entryById(state, event.entrant)?.player ?? []),
      };
    case 'forgotten': {
      const { setup } = state;
      const host = setup.host === event.player ? null : setup.host;
      return { setup: { ...setup, host }, barred: [...state.barred, event.player] };
    }
    case 'dealt': {
      const { room, entrants, board = null } = event;
      const match = { room, entrants, board, result: null, counts: false };
      return {
        matches: [...state.matches, match],
        entries: withEntries(state, entrants, ({ matches }) => ({ matches: [...matches, match] })),
      };
    }
    case 'finished':
      return afterFinish(state, event);
  }
}

export function evolve(state: TournamentState, event: TournamentEvent): TournamentState {
  return { ...state, length: state.length + 1, ...changes(state, event) };
}

/** Folds a whole log, or the rest of one into `from`. */
export function replay(events: readonly TournamentEvent[], from?: TournamentState): TournamentState {
  if (from) return events.reduce(evolve, from);
  const [first] = events;
  if (first?.type !== 'created') throw new Error('A tournament’s log starts with its creation');
  const blank = { length: 0, started: false, endsAt: null, entries: [], barred: [], matches: [] };
  return replay(events, { ...blank, setup: first.setup, createdAt: first.at });
}
