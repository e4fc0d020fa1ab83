import type { Fault, ProofProblem, Verdict } from '../solver/verdict.ts';
import type { Language } from './language.ts';

/** `player` made the event; `detail` is the fault's own. */
type Blame = { player: string; detail: string };

type ProofWords = {
  valid: string;
  computer: Record<'rechecked' | 'not-rechecked', string>;
  unknownEnding: string;
  player: (number: number) => string;
  at: (seq: number, sentence: string) => string;
  problems: (blame: Blame) => Record<ProofProblem, string>;
};

const en: ProofWords = {
  valid: 'Fair game: each fleet is legal and matches its commitment, and every answer was true.',
  computer: {
    rechecked: 'Every computer shot follows from its seed and the public log.',
    'not-rechecked': 'Computer shots not rechecked: they come from another version of the solver.',
  },
  unknownEnding: 'Winner not checked: the game ended for a reason that this version of Plouf does not know.',
  player: (number) => `player ${number}`,
  at: (seq, sentence) => `${sentence} (event ${seq})`,
  problems: ({ player, detail }) => ({
    'not-a-record': 'This is not the record of a Plouf game',
    'unknown-format': 'This record is in a format that this version of Plouf does not know',
    'bad-event': `The field “${detail}” is missing or has a wrong value`,
    'missing-event': 'An event is missing or out of place',
    unfinished: 'This game is not finished, so its fleets are still secret and nothing can be checked',
    'bad-rules': 'A rule is out of range',
    'out-of-order': 'An event comes at a point of the game where it cannot happen',
    'fleet-missing': `The fleet of ${player} was placed but is not revealed`,
    'illegal-fleet': `The fleet of ${player} breaks the rules`,
    'wrong-commitment': `The revealed fleet of ${player} does not match its commitment`,
    'illegal-move': `A move by ${player} breaks the rules`,
    'computer-move': 'A computer shot does not follow from its seed and the public log',
    'wrong-answer': `The answer to the shot by ${player} at ${detail} is false`,
    'wrong-count': `The count given to the radar of ${player} at ${detail} is false`,
    'wrong-turn': 'The turn goes to the wrong player',
    'wrong-score': `The number of shots given for ${player} is false`,
    'wrong-ending': 'The ending does not follow from the game',
  }),
};

const fr: ProofWords = {
  valid: 'Partie loyale : chaque flotte respecte les règles et son empreinte, et chaque réponse était vraie.',
  computer: {
    rechecked: 'Chaque tir de l’ordinateur découle de sa graine et des coups connus de tous.',
    'not-rechecked': 'Tirs de l’ordinateur non revérifiés : ils viennent d’une autre version du solveur.',
  },
  unknownEnding:
    'Vainqueur non vérifié : la partie a pris fin pour une raison que cette version de Plouf ne connaît pas.',
  player: (number) => `joueur ${number}`,
  at: (seq, sentence) => `${sentence} (événement ${seq})`,
  problems: ({ player, detail }) => ({
    'not-a-record': 'Ce n’est pas le relevé d’une partie de Plouf',
    'unknown-format': 'Ce relevé est dans un format que cette version de Plouf ne connaît pas',
    'bad-event': `Le champ « ${detail} » manque ou n’a pas une valeur correcte`,
    'missing-event': 'Un événement manque ou n’est pas à sa place',
    unfinished: 'Cette partie n’est pas terminée : ses flottes restent secrètes et rien ne peut être vérifié',
    'bad-rules': 'Une règle dépasse les limites',
    'out-of-order': 'Un événement survient à un moment de la partie où il est impossible',
    'fleet-missing': `La flotte du ${player} a été placée mais n’est pas dévoilée`,
    'illegal-fleet': `La flotte du ${player} ne respecte pas les règles`,
    'wrong-commitment': `La flotte dévoilée du ${player} ne correspond pas à son empreinte`,
    'illegal-move': `Un coup du ${player} ne respecte pas les règles`,
    'computer-move': 'Un tir de l’ordinateur ne découle pas de sa graine et des coups connus de tous',
    'wrong-answer': `La réponse au tir du ${player} en ${detail} est fausse`,
    'wrong-count': `Le compte donné au radar du ${player} en ${detail} est faux`,
    'wrong-turn': 'La main passe au mauvais joueur',
    'wrong-score': `Le nombre de coups indiqué pour le ${player} est faux`,
    'wrong-ending': 'La fin annoncée ne découle pas de la partie',
  }),
};

function explainFault(words: ProofWords, { problem, seq, seat = 0, detail = '' }: Fault): string {
  const sentence = words.problems({ player: words.player(seat + 1), detail })[problem];
  return `${seq === undefined ? sentence : words.at(seq, sentence)}.`;
}

/** A verdict in a few sentences. Seat 0 is player 1. */
export function explainVerdict(language: Language, verdict: Verdict): string {
  const words = { en, fr }[language];
  if (!verdict.ok) return explainFault(words, verdict);
  const sentences = [words.valid];
  if (verdict.computer !== 'none') sentences.push(words.computer[verdict.computer]);
  if (verdict.ending) sentences.push(words.unknownEnding);
  return sentences.join(' ');
}
