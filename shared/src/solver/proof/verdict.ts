import type { Seat } from '../../game/types.ts';
import type { Language } from '../../text/language.ts';
import { PROOF_WORDS, type ProofWords } from '../../text/proof.ts';

export type ProofProblem =
  | 'not-a-record'
  | 'unknown-format'
  | 'bad-event'
  | 'missing-event'
  | 'unfinished'
  | 'bad-rules'
  | 'out-of-order'
  | 'fleet-missing'
  | 'illegal-fleet'
  | 'wrong-commitment'
  | 'wrong-memory'
  | 'illegal-move'
  | 'computer-move'
  | 'wrong-answer'
  | 'wrong-count'
  | 'wrong-turn'
  | 'wrong-score'
  | 'wrong-ending';

/**
 * The first thing wrong with a record. `seat` made the event `seq`. `detail` is the field of a bad event, the label
 * of a wrongly answered cell, or the engine's code for what is illegal.
 */
export type Fault = { ok: false; problem: ProofProblem; seq?: number; seat?: Seat; detail?: string };

/**
 * `computer`: whether the computer fired, and if so whether this version of the solver could replay every move.
 * `ending` is there when the game ended for a reason that this version does not know.
 */
export type Verdict =
  { ok: true; computer: 'none' | 'rechecked' | 'not-rechecked'; ending?: 'not-checked' } | Fault;

export function fault(problem: ProofProblem, where?: { seq: number; seat?: Seat }, detail?: string): Fault {
  return {
    ok: false,
    problem,
    ...(where && { seq: where.seq }),
    ...(where?.seat !== undefined && { seat: where.seat }),
    ...(detail !== undefined && { detail }),
  };
}

function explainFault(words: ProofWords, { problem, seq, seat = 0, detail = '' }: Fault): string {
  const sentence = words.problems({ player: words.player(seat + 1), detail })[problem];
  return `${seq === undefined ? sentence : words.at(seq, sentence)}.`;
}

/** A verdict in a few sentences. Seat 0 is player 1. */
export function explainVerdict(language: Language, verdict: Verdict): string {
  const words = PROOF_WORDS[language];
  if (!verdict.ok) return explainFault(words, verdict);
  const sentences = [words.valid];
  if (verdict.computer !== 'none') sentences.push(words.computer[verdict.computer]);
  if (verdict.ending) sentences.push(words.unknownEnding);
  return sentences.join(' ');
}
