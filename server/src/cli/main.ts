import { Command, CommanderError } from 'commander';
import root from '../../../package.json' with { type: 'json' };
import { UsageError } from '../usage-error.ts';

// Each command loads its own modules, so that a terminal game does not wait for a web server's.
const program = new Command('plouf')
  .description('Battleship in the browser and in the terminal')
  .version(root.version)
  .showSuggestionAfterError(false)
  .exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
