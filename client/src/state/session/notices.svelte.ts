import { explainRefusal, type Refusal } from '@plouf/shared';
import { t } from '../../text/language.svelte.ts';

const TOAST_MS = 6_000;
const KEPT = 12;

type Notice = { id: number; text: string };

export class Notices {
  toast = $state.raw<Notice | null>(null);
  /** For screen readers. Each is a new entry, so that equal ones are read twice and none erases another. */
  spoken = $state.raw<Notice[]>([]);
  private count = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  announce(text: string): void {
    this.spoken = [...this.spoken.slice(1 - KEPT), { id: this.count++, text }];
  }

  warn(text: string): void {
    this.dismiss();
    this.toast = { id: this.count++, text };
    this.timer = setTimeout(() => this.dismiss(), TOAST_MS);
  }

  refuse(refusal: Refusal): void {
    this.warn(explainRefusal(t(), refusal));
  }

  dismiss(): void {
    clearTimeout(this.timer);
    this.toast = null;
  }
}
