import type { Tournament } from '@plouf/shared';
import { language, topic } from './language.svelte.ts';
import { formatTime, isolate } from './names.ts';

const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];

/** The words of playing as a group, which are downloaded with its pages. */
export const tournamentText = topic({
  en: () => import('./en/tournament.ts'),
  fr: () => import('./fr/tournament.ts'),
});

type Named = Pick<Tournament, 'format' | 'title' | 'challenge' | 'day'>;

export const kindName = ({ format, challenge, day }: Named): string =>
  tournamentText().kind[day ? 'daily' : challenge ? 'challenge' : format];

export const titleOf = (tournament: Named): string => isolate(tournament.title) || kindName(tournament);

const measure = (amount: number, unit: string, unitDisplay: 'short' | 'long' = 'short'): string =>
  amount.toLocaleString(language(), { style: 'unit', unit, unitDisplay });

/** A length of time in round words: "20 min", "3 hr 5 min", "7 days". */
export function formatSpan(ms: number): string {
  if (ms >= DAY_MS) return measure(Math.round(ms / DAY_MS), 'day', 'long');
  const [hours, minutes] = [Math.floor(ms / HOUR_MS), Math.floor((ms % HOUR_MS) / MINUTE_MS)];
  const parts = [
    hours > 0 && measure(hours, 'hour'),
    (minutes > 0 || hours === 0) && measure(minutes, 'minute'),
  ];
  return parts.filter(Boolean).join(' ');
}

export const formatCountdown = (ms: number): string => (ms < HOUR_MS ? formatTime(ms) : formatSpan(ms));

/** The server's day, whichever day it is where the reader lives. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(language(), { dateStyle: 'long', timeZone: 'UTC' });
