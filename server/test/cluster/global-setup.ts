import { cleanUp } from '../support/machine.ts';
import { startPostgres } from '../support/services.ts';

export default async function setUp(): Promise<() => Promise<void>> {
  process.env.PLOUF_TEST_POSTGRES = (await startPostgres()).url;
  return () => cleanUp();
}
