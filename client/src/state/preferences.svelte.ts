import { MediaQuery } from 'svelte/reactivity';
import { load, loadOneOf, save } from './storage.ts';

type Theme = 'light' | 'dark';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

class Preferences {
  sound = $state(load('sound') !== 'off');
  private chosenTheme = $state(loadOneOf<Theme>('theme', ['light', 'dark']));
  readonly theme: Theme = $derived(this.chosenTheme ?? (prefersDark.current ? 'dark' : 'light'));

  switchSound(): void {
    this.sound = !this.sound;
    save('sound', this.sound ? 'on' : 'off');
  }

  switchTheme(): void {
    this.chosenTheme = this.theme === 'dark' ? 'light' : 'dark';
    save('theme', this.chosenTheme);
  }
}

export const preferences = new Preferences();
