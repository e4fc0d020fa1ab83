import { proofEn, type ProofWords } from './en/proof.ts';
import { proofFr } from './fr/proof.ts';
import type { Language } from './language.ts';

export type { ProofWords };

export const PROOF_WORDS: Record<Language, ProofWords> = { en: proofEn, fr: proofFr };
