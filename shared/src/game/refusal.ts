const MESSAGES = {
  'rate-limited': 'Too many requests. Try again in a moment.',
  'server-full': 'The server is full. Try again in a moment.',
  unavailable: 'The server cannot save right now. Try again in a moment.',
  'bad-request': 'The request is not well formed.',
  'bad-rules': 'A rule is out of range.',
  'fleet-does-not-fit': 'This fleet does not fit on this grid.',
  'room-not-found': 'No room has this code.',
  'room-full': 'Both seats of this room are taken.',
  'not-seated': 'You have no seat in this room.',
  'wrong-phase': 'This cannot be done at this stage of the game.',
  'too-early': 'Your opponent still has time.',
  'bad-fleet': 'This fleet breaks the rules.',
  'stale-move': 'The game is at another move.',
  'not-your-turn': 'It is not your turn.',
  'power-unavailable': 'You do not have this power, or have spent it.',
  'wrong-shot-count': 'This is not the number of shots that the turn takes.',
  'off-grid': 'This cell is off the grid.',
  'already-fired': 'You have already fired there.',
  'tournament-not-found': 'No tournament has this code.',
  'tournament-full': 'This tournament has all the entrants that it can take.',
  'group-not-found': 'No group has this code or this pass.',
  'group-full': 'This group has all the members, or all the rounds, that it can take.',
  'door-closed': 'This group takes no newcomers. Ask its host for a pass.',
  'not-host': 'Only the host can do this.',
  'not-entered': 'There is no such entrant or member.',
  removed: 'You are no longer in this tournament, and cannot enter it again.',
  sealed: 'Only its player can see this game until its race closes.',
} as const;

export type RefusalCode = keyof typeof MESSAGES;
/**
 * `message` is English, for developers; `reason` is a stable word that narrows the code down.
 * `retryMs` comes with `rate-limited`: how long to wait.
 */
export type Refusal = { code: RefusalCode; message: string; reason?: string; retryMs?: number };
export type Refused = { ok: false; error: Refusal };
export type Result<Value extends object = object> = ({ ok: true } & Value) | Refused;

export function refuse(code: RefusalCode, message: string = MESSAGES[code], reason?: string): Refused {
  return { ok: false, error: reason === undefined ? { code, message } : { code, message, reason } };
}
