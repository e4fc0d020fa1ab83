import { RunError } from '../../usage-error.ts';
import { print } from '../streams.ts';
import { ProgramEntry } from './entrant.ts';
import type { Program } from './program.ts';
import type { ServerLine } from './server-line.ts';

/** With no news for this long it asks again, in case it has missed some. */
const ASK_AGAIN_MS = 20_000;
/** Every member's arrival is news, and a class of programs shares one address's allowance. */
const PAUSE_MS = 1_000;

/** Takes a place in a group, and plays each round that starts, until it is stopped or loses the place. */
export async function playRounds(line: ServerLine, program: Program, pass: string): Promise<never> {
  const { words } = line;
  const { group: first, me: taken } = await line.must('group:join', { pass });
  await print(
    `${words.member(first.members.find(({ id }) => id === taken.member)?.name ?? '', first.code)}\n`,
  );
  const played = new Set<string>();
  for (;;) {
    const { group, me } = await line.must('group:watch', { code: first.code });
    if (me.member === null) throw new RunError(words.placeLost);
    const round = group.rounds.findLast(({ code, phase }) => phase === 'running' && !played.has(code));
    if (!round) {
      await Promise.all([line.news(ASK_AGAIN_MS), new Promise((resolve) => setTimeout(resolve, PAUSE_MS))]);
      continue;
    }
    played.add(round.code);
    const found = await line.send('tournament:watch', { code: round.code });
    if (!found.ok) continue;
    if (found.tournament.rules.turn === 'salvo') console.error(words.noSalvo);
    else if ((await line.send('tournament:join', { code: round.code })).ok)
      await new ProgramEntry(line, program, found.tournament).play();
  }
}
