import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.svelte.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

const tab = (site = 'plouf/') => new Database(site);

test('tables and sites keep apart, and outlast the page', async () => {
  await tab().table('a').put('2', 'two');
  await tab().table('a').put('1', 'one');
  await tab().table('ab').put('1', 'other');
  expect(await tab().table('a').all()).toEqual(['one', 'two']);
  expect(await tab().table('ab').get('1')).toBe('other');
  await tab('plouf/school/').clear();
  expect(await tab('plouf/school/').table('a').all()).toEqual([]);
  expect(await tab().table('a').get('1')).toBe('one');
  await tab().clear();
});

test('changes made at once by two tabs all count', async () => {
  const tabs = [tab(), tab(), tab()].map((each) => each.table<number>('counts'));
  await Promise.all([...tabs, ...tabs].map((counts) => counts.update('n', (n = 0) => n + 1)));
  expect(await tabs[0].get('n')).toBe(6);
});

test('what a full device refuses is kept by the page, said to be unsaved, and stored once there is room', async () => {
  const database = tab();
  const counts = database.table<number>('counts');
  await counts.put('n', 1);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await counts.update('n', (n) => n + 1);
  expect([await counts.all(), await tab().table('counts').all(), database.hasUnsaved]).toEqual([
    [2],
    [1],
    true,
  ]);
  full.mockRestore();
  await counts.update('n', (n) => n + 1);
  expect([await tab().table('counts').all(), database.hasUnsaved]).toEqual([[3], false]);
});

test('with no database at all, the page holds everything until it is cleared', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const database = tab();
  const counts = database.table<number>('counts');
  await Promise.all([1, 2].map(() => counts.update('n', (n = 0) => n + 1)));
  expect([await counts.get('n'), await counts.get('m'), database.hasUnsaved]).toEqual([2, undefined, true]);
  await database.clear();
  expect([await counts.all(), database.hasUnsaved]).toEqual([[], false]);
});

test('a page makes way for a later format, and writes nothing into it', async () => {
  const database = tab();
  await database.table('a').put('1', 'one');
  const later = await openDB('plouf/', 99);
  await database.table('a').put('1', 'changed');
  expect(await later.getAll('rows')).toEqual([{ table: 'a', key: '1', value: 'one' }]);
  expect(database.hasUnsaved).toBe(true);
});
