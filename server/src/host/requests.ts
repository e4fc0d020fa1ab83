import { refuse, type Result } from '@plouf/shared';
import { findRequest, type Request } from '../store/reads/codes.ts';
import type { Store } from '../store/store.ts';
import { insert, type Write } from '../store/writes/steps.ts';
import { digest, type Caller } from './caller.ts';
import { drawCode } from './chance.ts';
import type { Plan } from './host.ts';

const MAX_ATTEMPTS = 20;

/** Null without an `id`. `prefix` keeps one command's ids apart from another's. */
export const requestOf = ({ player }: Caller, prefix: string, id: string | undefined): Request | null =>
  id === undefined ? null : { player, request: prefix + digest(id) };

export const findAnswered = async (store: Store, request: Request | null): Promise<string | undefined> =>
  request ? store.read(findRequest, request) : undefined;

/** Loses if the request has been answered meanwhile. */
export const answering = (request: Request | null, code: string): Write =>
  request ? [insert('requests', { ...request, code })] : [];

/** Stores something new under a code that is free, or gives the code that this request has already opened. */
export async function openOnce(
  store: Store,
  request: Request | null,
  plan: (code: string) => Result<Plan> | Promise<Result<Plan>>,
): Promise<Result<{ code: string }>> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const known = await findAnswered(store, request);
    if (known !== undefined) return { ok: true, code: known };
    const code = drawCode();
    const planned = await plan(code);
    if (!planned.ok) return planned;
    if (!(await store.write([...planned.write, ...answering(request, code)]))) continue;
    planned.takeIn?.();
    return { ok: true, code };
  }
  return refuse('unavailable');
}
