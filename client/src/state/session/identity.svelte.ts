import { cleanName, generateName } from '@plouf/shared';
import { t } from '../../text/language.svelte.ts';
import { freshRandom, randomId } from '../browser/chance.ts';
import { load, save } from '../browser/storage.ts';

/** A player is a secret token; the name is only what others read. */
export type Credentials = { token: string; name: string };

const isToken = (text: string | null): text is string =>
  text !== null && text.length >= 16 && text.length <= 128;

export const newName = (): string => generateName(t(), freshRandom());

/** The fragment of a private link. Browsers never send a fragment, so the token reaches no log. */
export const privateFragment = ({ token, name }: Credentials): string =>
  `#player=${encodeURIComponent(token)}&name=${encodeURIComponent(name)}`;

function takeFromAddress(): Credentials | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const token = fields.get('player');
  if (token === null) return null;
  history.replaceState(history.state, '', location.pathname + location.search);
  return isToken(token) ? { token, name: cleanName(fields.get('name') ?? '') || newName() } : null;
}

export class Identity {
  token = $state('');
  name = $state('');
  /** A player brought by a private link, who replaces the present one only once that is confirmed. */
  incoming = $state.raw<Credentials | null>(null);

  /** Finds out who is here. A newcomer's name is drawn in their language, so that must be loaded. */
  start(): void {
    const token = load('token');
    const linked = takeFromAddress();
    const stored = isToken(token) ? { token, name: load('name') || newName() } : null;
    this.become(stored ?? linked ?? { token: randomId(), name: newName() });
    this.consider(linked);
    addEventListener('hashchange', () => this.consider(takeFromAddress()));
  }

  /** The player that this browser fields against itself. It is the same in every tab, so its seat is never lost. */
  get guestToken(): string {
    return `${this.token.slice(0, 120)}-guest`;
  }

  rename(typed: string): void {
    this.name = cleanName(typed) || this.name;
    save('name', this.name);
  }

  become({ token, name }: Credentials): void {
    this.token = token;
    this.incoming = null;
    save('token', token);
    this.rename(name);
  }

  private consider(linked: Credentials | null): void {
    if (linked && linked.token !== this.token) this.incoming = linked;
  }
}
