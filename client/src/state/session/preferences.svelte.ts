import { LANGUAGES, pickLanguage } from '@plouf/shared';
import { MediaQuery } from 'svelte/reactivity';
import { language, loadLanguage } from '../../text/language.svelte.ts';
import { loadOneOf, type Storage } from '../browser/storage.ts';

type Theme = 'light' | 'dark';

/** The sound, the theme and the language, which are the same in every tab. */
export class Preferences {
  sound = $state(true);
  private chosenTheme = $state<Theme>();
  private readonly prefersDark = new MediaQuery('prefers-color-scheme: dark');
  readonly theme: Theme = $derived(this.chosenTheme ?? (this.prefersDark.current ? 'dark' : 'light'));

  constructor(private readonly storage: Storage) {}

  /** Takes up what is stored, by an earlier visit or by another tab. */
  load(): Promise<void> {
    this.sound = this.storage.load('sound') !== 'off';
    this.chosenTheme = loadOneOf<Theme>('theme', ['light', 'dark'], this.storage);
    return loadLanguage(loadOneOf('language', LANGUAGES, this.storage) ?? pickLanguage(navigator.languages));
  }

  async switchLanguage(): Promise<void> {
    const next = LANGUAGES[LANGUAGES.indexOf(language()) + 1] ?? LANGUAGES[0];
    await loadLanguage(next);
    this.storage.save('language', next);
  }

  switchSound(): void {
    this.sound = !this.sound;
    this.storage.save('sound', this.sound ? 'on' : 'off');
  }

  switchTheme(): void {
    this.chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    this.storage.save('theme', this.chosenTheme);
  }
}
