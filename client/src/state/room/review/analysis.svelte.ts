import { type Cell, type Seat } from '@plouf/shared';
import {
  assess,
  summarize,
  type Assessment,
  type Summary,
  type Hiding,
  type MoveReview,
  type Retry,
  type Verdict,
} from '@plouf/shared/solver';
import type { RoomState } from '../room.svelte.ts';
import type { Finding, Job } from './solver.worker.ts';

/** A Web Worker, which runs until it has nothing more to find or `signal` says that nobody waits. */
export function startSolver(
  signal: AbortSignal,
  onfinding: (finding: Finding) => void,
  onerror: () => void,
): (job: Job) => void {
  const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Finding>) => {
    if (data.done) worker.terminate();
    onfinding(data);
  });
  worker.addEventListener('error', onerror);
  signal.addEventListener('abort', () => worker.terminate());
  return (job) => worker.postMessage(job);
}

/** Checks the events as this page received them, commitments first, and not a record sent afterwards. */
class ProofCheck {
  verdict = $state.raw<Verdict>();
  failed = $state(false);

  constructor({ record, signal }: RoomState) {
    const ask = startSolver(
      signal,
      ({ verdict }) => (this.verdict = verdict),
      () => (this.failed = true),
    );
    ask({ record });
  }
}

/** How good another `cell` would have been for a reviewed move. */
export class RetryCheck {
  /** Null if the cell had already been fired at. */
  retry = $state.raw<Retry | null>();
  failed = $state(false);

  constructor(
    { game, signal }: RoomState,
    review: MoveReview,
    readonly cell: Cell,
  ) {
    const ask = startSolver(
      signal,
      ({ retry }) => (this.retry = retry),
      () => (this.failed = true),
    );
    ask({ events: game.events, review, cell });
  }
}

/** What the solver finds about one seat's game. A quick draft comes by itself, and the rest only if asked for. */
export class Analysis {
  /** Every move of the seat, in order. Null until the draft has come. */
  reviews = $state.raw<MoveReview[] | null>(null);
  admiralShots = $state<number | null>(null);
  hiding = $state.raw<Hiding>();
  failed = $state(false);

  private readonly ask: (drafted?: MoveReview[]) => void;
  private deep = false;

  constructor({ log, signal }: RoomState, seat: Seat) {
    const { events } = log.latest;
    const ask = startSolver(
      signal,
      (finding) => this.take(finding),
      () => (this.failed = true),
    );
    this.ask = (drafted) => ask({ events, seat, drafted });
    this.ask();
  }

  get assessment(): Assessment | null {
    return this.reviews?.length ? assess(this.reviews) : null;
  }

  get summary(): Summary {
    return summarize(this.reviews ?? []);
  }

  /** Asks for the exact odds and for how well the seat's fleet was hidden, which take seconds of a battery. */
  deepen(): void {
    if (!this.deep && this.reviews) this.ask(this.reviews);
    this.deep = true;
  }

  private take({ reviews, admiralShots, hiding }: Finding): void {
    if (reviews && !this.reviews && this.deep) this.ask(reviews);
    if (reviews)
      this.reviews =
        this.reviews?.map((old) => reviews.find(({ move }) => move === old.move) ?? old) ?? reviews;
    this.admiralShots = admiralShots ?? this.admiralShots;
    this.hiding = hiding ?? this.hiding;
  }
}

type Started = { proof?: ProofCheck } & Partial<Record<Seat, Analysis>>;
const started = new WeakMap<object, Started>();

/** The end card and the review share their work. It is kept by ending, since a restored backup can give a room another. */
function startedFor(room: RoomState): Started {
  const key = room.log.latest.ending ?? room;
  const work = started.get(key) ?? {};
  started.set(key, work);
  return work;
}

export const proofOf = (room: RoomState): ProofCheck => (startedFor(room).proof ??= new ProofCheck(room));

export const analysisOf = (room: RoomState, seat: Seat): Analysis =>
  (startedFor(room)[seat] ??= new Analysis(room, seat));
