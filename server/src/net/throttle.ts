import { COMMANDS, refuse, type CommandName } from '@plouf/shared';
import type { Caller } from '../rooms/caller.ts';
import type { Lobby } from '../rooms/lobby.ts';
import type { Workers } from '../rooms/workers.ts';
import { codeIn, type Dispatch } from './commands.ts';
import { AT_ONCE, type Limits } from './limits.ts';

/** Puts the limits in front of the commands. */
export function throttled(dispatch: Dispatch, limits: Limits, lobby: Lobby, workers: Workers): Dispatch {
  const hasTooManyJobs = ({ player, address }: Caller): boolean =>
    workers.backlogOf(player) >= AT_ONCE.jobs.player || workers.backlogOf(address) >= AT_ONCE.jobs.address;

  /** Someone who has tried too many codes learns nothing of any room, except those where they have a seat. */
  async function mayEnter(caller: Caller, argument: unknown): Promise<boolean> {
    if (!(await limits.wrongCodes.isSpent(caller))) return true;
    const code = codeIn(argument);
    return code !== null && lobby.isSeated(caller, code);
  }

  async function isAllowed(caller: Caller, name: CommandName, argument: unknown): Promise<boolean> {
    const { quota, searches, reveals } = COMMANDS[name].limits;
    if (searches && hasTooManyJobs(caller)) return false;
    if (quota && !(await limits[quota].spend(caller))) return false;
    return !reveals || mayEnter(caller, argument);
  }

  return async (caller, name, argument) => {
    // Checks take unequal times, and must not let a socket's command overtake the one before it.
    const allowed = caller.lastCheck.then(() => isAllowed(caller, name, argument));
    caller.lastCheck = allowed.catch(() => false);
    if (!(await allowed)) return refuse('rate-limited');
    const ack = await dispatch(caller, name, argument);
    if (ack.ok) return ack;
    const isProbing =
      (ack.error.code === 'room-not-found' && !(await limits.wrongCodes.spend(caller))) ||
      (ack.error.code === 'not-seated' && (await limits.wrongCodes.isSpent(caller)));
    return isProbing ? refuse('rate-limited') : ack;
  };
}
