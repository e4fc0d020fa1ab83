import { mount } from 'svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { keepFocus } from './state/focus.ts';
import { identity } from './state/identity.svelte.ts';
import { loadLanguage } from './text/language.svelte.ts';

void loadLanguage().then(() => {
  identity.start();
  keepFocus();
  mount(App, { target: document.body });
});
