import {
  COMMANDS,
  parseRoomCode,
  parseShape,
  refuse,
  type Ack,
  type Argument,
  type CommandName,
  type Refused,
  type Result,
} from '@plouf/shared';
import type { Caller } from '../rooms/caller.ts';
import { applicantOf } from '../rooms/lobby.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { Connection } from './connection.ts';

export type Dispatch = (
  caller: Connection,
  name: CommandName,
  argument: unknown,
) => Promise<Result> | Refused;

type Handlers = {
  [Name in CommandName]: (caller: Caller, argument: Argument<Name>) => Promise<Ack<Name>> | Refused;
};

const CANONICAL_CODE = /^[2-9A-HJKMNP-Z]{6}$/;

/** Reading a code as people type it is slow, and programs send it as they got it. */
export const readCode = (text: string): string | null =>
  CANONICAL_CODE.test(text) ? text : parseRoomCode(text);

/** The code that an unchecked argument holds, as it was typed. */
export function typedCodeIn(name: CommandName, argument: unknown): string | null {
  const field = COMMANDS[name].limits.code;
  const text = field && (argument as Record<string, unknown> | null | undefined)?.[field];
  return typeof text === 'string' ? text : null;
}

export const isCommand = (name: unknown): name is CommandName =>
  typeof name === 'string' && Object.hasOwn(COMMANDS, name);

function inRoom<Given extends { room: string }, Answer>(
  handle: (caller: Caller, code: string, argument: Given) => Answer,
): (caller: Caller, argument: Given) => Answer | Refused {
  return (caller, argument) => {
    const code = readCode(argument.room);
    return code === null ? refuse('room-not-found') : handle(caller, code, argument);
  };
}

function inTournament<Given extends { code: string }, Answer>(
  handle: (caller: Caller, code: string, argument: Given) => Answer,
): (caller: Caller, argument: Given) => Answer | Refused {
  return (caller, argument) => {
    const code = readCode(argument.code);
    return code === null ? refuse('tournament-not-found') : handle(caller, code, argument);
  };
}

/** Every command takes an empty name or title for none. */
function blankTypedText(argument: Record<string, unknown>): void {
  for (const field of ['name', 'title']) if (field in argument) argument[field] = '';
}

/** Checks a command's shape and hands it to the rooms or the tournaments. */
export function dispatcher(
  rooms: Rooms,
  tournaments: Tournaments,
  now: () => number,
  { names }: Settings,
): Dispatch {
  const { lobby, matchmaker, games, reactions, followers, history, forgetting } = rooms;
  const { commands } = tournaments;
  const handlers: Handlers = {
    'room:create': (caller, request) => lobby.create(caller, request),
    'room:find': (caller, request) => matchmaker.find(caller, request),
    'room:join': inRoom((caller, code, { name }) => lobby.join(applicantOf(caller, { name }), code)),
    'room:watch': inRoom(lobby.watch.bind(lobby)),
    'room:leave': (caller) => {
      followers.leave(caller);
      return Promise.resolve({ ok: true });
    },
    'room:react': inRoom((caller, code, { reaction }) => reactions.react(caller, code, reaction)),
    'game:place': inRoom(games.place.bind(games)),
    'game:fire': inRoom(games.fire.bind(games)),
    'game:power': inRoom(games.power.bind(games)),
    'game:resign': inRoom(games.resign.bind(games)),
    'game:cancel': inRoom(games.cancel.bind(games)),
    'game:claim': inRoom(games.claim.bind(games)),
    'game:rematch': inRoom(games.rematch.bind(games)),
    'tournament:create': (caller, request) =>
      tournaments.create(caller, request, readCode(request.from ?? '')),
    'tournament:daily': (caller) => tournaments.daily(caller),
    'tournament:watch': inTournament(commands.watch.bind(commands)),
    'tournament:join': inTournament(commands.join.bind(commands)),
    'tournament:start': inTournament(commands.start.bind(commands)),
    'tournament:end': inTournament(commands.end.bind(commands)),
    'tournament:remove': inTournament(commands.remove.bind(commands)),
    'tournament:next': inTournament(commands.next.bind(commands)),
    'tournament:leave': (caller) => {
      tournaments.followers.leave(caller);
      return Promise.resolve({ ok: true });
    },
    'server:time': () => Promise.resolve({ ok: true, now: now() }),
    'player:games': async (caller, query) => {
      const page = await history.list(caller, query);
      return page.ok
        ? { ...page, tournaments: await tournaments.listOf(caller, query.active ?? false) }
        : page;
    },
    'player:rename': (caller, request) => history.rename(caller, request),
    'player:forget': (caller) => forgetting.forget(caller),
  };

  return (caller, name, argument) => {
    const parsed = parseShape(COMMANDS[name].schema, argument);
    if (!parsed.ok) return parsed;
    if (names === 'generated') blankTypedText(parsed.value);
    // The schema and the handler are looked up by the same name, which the compiler cannot follow.
    const handle = handlers[name] as (caller: Caller, argument: unknown) => Promise<Result> | Refused;
    if (!COMMANDS[name].limits.inOrder) return handle(caller, parsed.value);
    return caller.roomCommands.run(async () => handle(caller, parsed.value));
  };
}
