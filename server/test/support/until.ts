import { setTimeout as delay } from 'node:timers/promises';

type Falsy = false | null | undefined;

/** Waits for a condition. The time-out only catches a hang. */
export async function until<Value>(
  condition: () => Value | Falsy | Promise<Value | Falsy>,
  timeoutMs = 45_000,
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (let pauseMs = 1; performance.now() < deadline; pauseMs = Math.min(2 * pauseMs, 25)) {
    const value = await condition();
    if (value !== false && value !== null && value !== undefined) return value;
    await delay(pauseMs);
  }
  throw new Error(`This never came true: ${condition.toString()}`);
}
