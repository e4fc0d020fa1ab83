import { PRESETS, type Seat, type TournamentSetup } from '../../index.ts';
import {
  currentMatch,
  decide,
  entryById,
  openTournament,
  replay,
  type GameResult,
  type TournamentCommand,
  type TournamentEventBody,
  type TournamentState,
} from '../index.ts';

export const SETUP: TournamentSetup = {
  format: 'race',
  title: '',
  rules: { ...PRESETS.classic, width: 5, height: 5, fleet: [2] },
  minutes: 20,
  names: 'chosen',
  language: 'en',
  typed: false,
  host: 'host',
  commitments: ['a', 'b'],
};

export const resultWith = (changes: Partial<GameResult>): GameResult => ({
  winner: null,
  reason: 'sunk',
  shots: [0, 0],
  by: null,
  placed: [true, true],
  first: 0,
  ...changes,
});

export const won = (winner: Seat, shots = 0): GameResult => resultWith({ winner, shots: [shots, shots] });

/** A tournament in memory, on a clock that tests move by hand. Entrant `n` is the player `pn`. */
export class Contest {
  now = 1_000;
  state: TournamentState;

  constructor(changes: Partial<TournamentSetup> = {}) {
    this.state = replay(openTournament({ ...SETUP, ...changes }, this.now));
  }

  static running(format: TournamentSetup['format'], entrants: number): Contest {
    const contest = new Contest({ format, ...(format === 'duels' && { commitments: [] }) });
    for (let id = 1; id <= entrants; id++) contest.join(`p${id}`);
    contest.send({ type: 'start', player: 'host' });
    return contest;
  }

  /** The types of the events that a command gave, or its refusal. */
  send(command: TournamentCommand): string {
    const decision = decide(this.state, command, this.now);
    if (!decision.ok) return decision.error.code;
    this.state = replay(decision.events, this.state);
    return decision.events.map((event) => event.type).join(' ');
  }

  join(player: string, name = player): string {
    return this.send({ type: 'join', player, name });
  }

  next(id: number): string {
    return this.send({ type: 'next', player: `p${id}`, room: `room${this.state.length}` });
  }

  record(body: TournamentEventBody): void {
    this.state = replay([{ at: this.now, ...body }], this.state);
  }

  pair(...entrants: number[]): void {
    this.record({ type: 'dealt', room: `room${this.state.length}`, entrants });
  }

  /** Ends the game that this entrant is playing. */
  finish(id: number, result: GameResult): void {
    this.record({ type: 'finished', room: currentMatch(entryById(this.state, id)!)!.room, result });
  }
}
