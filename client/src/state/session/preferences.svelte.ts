import { LANGUAGES, pickLanguage } from '@plouf/shared';
import { MediaQuery } from 'svelte/reactivity';
import { language, loadLanguage } from '../../text/language.svelte.ts';
import { load, loadOneOf, save } from '../browser/storage.ts';

type Theme = 'light' | 'dark';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

export class Preferences {
  sound = $state(load('sound') !== 'off');
  private chosenTheme = $state(loadOneOf<Theme>('theme', ['light', 'dark']));
  readonly theme: Theme = $derived(this.chosenTheme ?? (prefersDark.current ? 'dark' : 'light'));

  loadLanguage(): Promise<void> {
    return loadLanguage(loadOneOf('language', LANGUAGES) ?? pickLanguage(navigator.languages));
  }

  async switchLanguage(): Promise<void> {
    await loadLanguage(language() === 'fr' ? 'en' : 'fr');
    save('language', language());
  }

  switchSound(): void {
    this.sound = !this.sound;
    save('sound', this.sound ? 'on' : 'off');
  }

  switchTheme(): void {
    this.chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    save('theme', this.chosenTheme);
  }
}
