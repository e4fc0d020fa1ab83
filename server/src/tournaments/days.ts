/** A day of the server's time zone: its date, as in 2026-12-25, and the midnight that ends it. */
export type Day = { day: string; nextAt: number };

/** `offset` counts calendar days, which are not all 24 hours long. */
export function dayAt(now: number, offset = 0): Day {
  const local = new Date(now);
  const [year, month, date] = [local.getFullYear(), local.getMonth(), local.getDate() + offset];
  return {
    day: new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10),
    nextAt: new Date(year, month, date + 1).getTime(),
  };
}

/** The run of days among these that reaches today or, while today is still to play, yesterday. */
export function streakOf(days: readonly string[], now: number): number {
  const sunk = new Set(days);
  const last = sunk.has(dayAt(now).day) ? 0 : -1;
  let streak = 0;
  while (sunk.has(dayAt(now, last - streak).day)) streak++;
  return streak;
}
