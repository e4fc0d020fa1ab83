import { HOST_WORDS, type Language } from '@plouf/shared';
import { boardScores, rankingOf, type TournamentState } from '@plouf/shared/tournament';
import { stringify } from 'csv-stringify/sync';

/** The ranking for a spreadsheet, which needs the byte-order mark to read accents, and must run no name as a formula. */
export function formatResults(state: TournamentState, language: Language): string {
  const { delimiter, columns, board } = HOST_WORDS[language].results;
  const header = [...columns, ...state.setup.commitments.map((_, index) => `${board} ${index + 1}`)];
  const lines = rankingOf(state).map(({ entry, rank, score, played, resigned }) => [
    rank,
    entry.name,
    score,
    played,
    resigned,
    ...boardScores(state, entry),
  ]);
  return stringify([header, ...lines], {
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[,;]/,
  });
}
