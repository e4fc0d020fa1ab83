import { replay, RIVAL_WORDS, type Rules, type Tournament } from '@plouf/shared';
import { UsageError } from '../usage-error.ts';
import { chooseLanguage } from './language.ts';
import { Connection } from './rival/connection.ts';
import { ProgramEntry } from './rival/entrant.ts';
import { parseLink } from './rival/link.ts';
import { Program } from './rival/program.ts';
import { ProgramSeat } from './rival/seat.ts';
import { stopWhenUnread } from './streams.ts';

export type BotOptions = { name?: string; lang?: string };
type Venue = { code: string; rules: Rules; tournament?: Tournament };

/** Looks without taking a seat. A room and a tournament never share a code, so either link leads to both. */
async function findVenue(connection: Connection, code: string | null): Promise<Venue> {
  if (code !== null) {
    const ack = await connection.send('room:watch', { room: code, peek: true });
    if (ack.ok) return { code, rules: replay(ack.snapshot.events).rules };
    if (ack.error.code !== 'room-not-found') connection.fail(ack.error);
  }
  const { tournament } = await (code === null
    ? connection.must('tournament:daily', {})
    : connection.must('tournament:watch', { code }));
  return { code: tournament.code, rules: tournament.rules, tournament };
}

export async function bot(typedLink: string, command: string[], options: BotOptions): Promise<void> {
  const language = chooseLanguage(options.lang);
  const words = RIVAL_WORDS[language];
  const link = parseLink(typedLink);
  if (!link) throw new UsageError(words.badLink(typedLink));
  stopWhenUnread();
  await Program.run(command, words, async (program) => {
    const connection = new Connection(link.home, options.name, language);
    try {
      await connection.open();
      const { code, rules, tournament } = await findVenue(connection, link.code);
      if (rules.turn === 'salvo') throw new UsageError(words.noSalvo);
      // Its first shot is asked for now, so that a program that cannot run uses up nobody's seat.
      await program.ask({ rules, shots: [] });
      if (tournament) await new ProgramEntry(connection, program, tournament).play();
      else await new ProgramSeat(connection, program, code).play();
    } finally {
      connection.close();
    }
  });
}
