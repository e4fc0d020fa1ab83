import type { Language } from '../text/language.ts';
import { PROOF_WORDS, type ProofWords } from '../text/proof.ts';
import type { Fault, Verdict } from './verdict.ts';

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
