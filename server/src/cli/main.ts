import { Command, CommanderError } from 'commander';
import root from '../../../package.json' with { type: 'json' };
import { UsageError } from '../usage-error.ts';

// Each command loads its own modules, so that a terminal game does not wait for a web server's.
const program = new Command('plouf')
  .description('Battleship in the browser and in the terminal')
  .version(root.version)
  .showSuggestionAfterError(false)
  .exitOverride();

program
  .command('serve')
  .description('serve the game (the default); its settings are environment variables')
  .action(async () => (await import('./serve.ts')).serve());
program
  .command('backup')
  .description('copy the SQLite database safely while the server runs')
  .argument('<file>')
  .action(async (file: string) => (await import('./backup.ts')).backup(file));
program
  .command('copy')
  .description('copy one database, given as in DATABASE_URL, into an empty one')
  .argument('<from>')
  .argument('<to>')
  .action(async (from: string, to: string) => (await import('./copy.ts')).copy(from, to));

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
} catch (error) {
  if (error instanceof UsageError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
