import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WritableFile } from './writable-file.ts';

const ROWS = 20_000;

/** Names of uneven lengths, in no order, and then longer ones for a half: so SQLite moves rows from page to page. */
function eraseHalf({ watched }: { watched: boolean }) {
  const folder = mkdtempSync(join(tmpdir(), 'plouf-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'plouf.db');
  const file = new WritableFile(path, 0);
  file.exec(`create table people (id integer primary key, name text unique);
    create table scores (person references people on delete cascade)`);
  if (watched) file.watchNames({ already: false });
  const ids = Array.from({ length: ROWS }, (_, index) => (index * 1_237) % ROWS);
  file.exec('begin');
  for (const id of ids) {
    const name = `${id % 2 ? 'erased' : 'kept'}-${id}`.padEnd(12 + (id % 29), '.');
    file.prepare('insert into people values (?, ?)').run([id, name]);
  }
  file.exec(`insert into scores values (0); delete from people where id % 4 = 1;
    update people set name = printf('%60d', id) where id % 4 = 3; commit`);
  expect(file.tidy()).toBe(true);
  const count = (table: string) => file.prepare(`select * from ${table}`).all([]).length;
  const left = { people: count('people'), scores: count('scores') };
  const isFound = ['', '-wal'].some((part) => readFileSync(path + part).includes('erased'));
  file.close();
  return { ...left, isFound };
}

test('the copies of erased names that SQLite leaves behind go when the file is tidied, and nothing else does', () => {
  expect(eraseHalf({ watched: false })).toEqual({ people: ROWS * 0.75, scores: 1, isFound: true });
  expect(eraseHalf({ watched: true })).toEqual({ people: ROWS * 0.75, scores: 1, isFound: false });
});
