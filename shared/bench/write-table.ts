import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

/** Writes one of the tables that the players read. */
export async function writeTable(name: string, table: object): Promise<void> {
  const file = fileURLToPath(new URL(`../src/solver/players/${name}`, import.meta.url));
  writeFileSync(
    file,
    await format(JSON.stringify(table), { ...(await resolveConfig(file)), filepath: file }),
  );
}
