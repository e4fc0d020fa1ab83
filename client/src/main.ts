import { mount } from 'svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { identity, preferences } from './state/app.ts';
import { keepFocus } from './state/browser/focus.ts';

void preferences.loadLanguage().then(() => {
  identity.start();
  keepFocus();
  mount(App, { target: document.body });
});
