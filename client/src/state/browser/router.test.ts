import { expect, onTestFinished, test, vi } from 'vitest';
import { Router } from './router.svelte.ts';

const BASE = 'http://school.test/plouf/';

function routerAt(path) {
  const location = new URL(path, BASE);
  const entries = [location.href];
  const history = {
    state: null,
    replaceState(state, _, to = location.href) {
      history.state = state;
      entries[entries.length - 1] = location.href = new URL(to, BASE).href;
    },
    pushState: (...entry) => entries.push('') && history.replaceState(...entry),
  };
  for (const [name, value] of Object.entries({
    location,
    history,
    document: { baseURI: BASE },
    scrollTo: () => undefined,
  }))
    vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return { router: new Router(), entries, history };
}

test('it goes under the base path, remembers how it came, and carries what storage refused', () => {
  const { router, entries, history } = routerAt('games');
  history.state = { 'plouf.token': 'kept', draft: 'left behind' };
  router.go('r/K7M2QX', { arrival: 'seated' });
  expect([router.route, router.arrival]).toEqual([
    { page: 'room', code: 'K7M2QX', stance: 'self' },
    'seated',
  ]);
  expect(history.state).toEqual({ 'plouf.token': 'kept', arrival: 'seated' });
  router.go('', { replace: true });
  expect([router.route.page, router.arrival, entries]).toEqual(['home', null, [`${BASE}games`, BASE]]);
});

test('a pass leaves the address bar and the history', () => {
  const { router, entries } = routerAt('g/K7M2QX?x#pass=2222233333');
  expect([router.takeFragment(), entries]).toEqual(['#pass=2222233333', [`${BASE}g/K7M2QX?x`]]);
});

test('a room of the device has an address of its own, which takes no code of the server', () => {
  expect(routerAt('d/LK7M2QX34').router.route).toEqual({ page: 'room', code: 'LK7M2QX34', stance: 'self' });
  expect(routerAt('d/K7M2QX').router.route.code).toBeNull();
});
