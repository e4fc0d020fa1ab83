import './start-up/array-copies.ts';
import { mount } from 'svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './start-up/notice.css';
import App from './App.svelte';
import { preferences, startApp } from './state/app.ts';
import { surviveTranslation } from './state/browser/translation.ts';

/** `start-up/guard.js` keeps the page's progress here, and explains any error that it hears. */
const root = document.documentElement;

async function start(): Promise<void> {
  await preferences.load();
  if (root.dataset.startUp === 'too-old' || root.dataset.startUp === 'failed') return;
  startApp();
  surviveTranslation();
  mount(App, { target: document.body });
  document.getElementById('start-up')?.remove();
  root.dataset.startUp = 'done';
}

start().catch((error: unknown) => {
  console.error(error);
  root.dispatchEvent(new Event('error'));
});
