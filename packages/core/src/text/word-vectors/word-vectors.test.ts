import { expect, test } from 'vitest';
import { TABLE } from './table.generated.ts';
import { DIMENSIONS, loadWordVectors } from './word-vectors.ts';

const { vectorOf, isWord } = await loadWordVectors();

function sumOf(text) {
  const vectors = text.split(' ').map(vectorOf);
  return Array.from({ length: DIMENSIONS }, (_, i) => vectors.reduce((sum, vector) => sum + vector[i], 0));
}

function nearest(query, texts) {
  const wanted = sumOf(query);
  const closeness = (sum) => sum.reduce((total, value, i) => total + value * wanted[i], 0) / Math.hypot(...sum);
  return texts.toSorted((a, b) => closeness(sumOf(b)) - closeness(sumOf(a)))[0];
}

test.each([
  ['what street food should we try', "i'm allergic to peanuts"],
  ['plan some workouts', 'my knee is injured'],
  ['which dogs', 'i have two schnauzers'],
  ['write a sql migration', 'the service runs on postgres'],
])('"%s" lands nearest to "%s", with no word in common', (request, fact) => {
  const facts = [
    "i'm allergic to peanuts",
    'my knee is injured',
    'i have two schnauzers',
    'the service runs on postgres',
    'my sister plays the oboe',
  ];
  expect(nearest(request, facts)).toBe(fact);
});

test('finds every piece of the table, and nothing that lies between them', () => {
  const pieces = TABLE.trimEnd()
    .split(' ')
    .map((entry) => entry.slice(0, -DIMENSIONS - 1));
  expect(pieces.length).toBeGreaterThan(30_000);
  expect(pieces.filter((piece) => !isWord(piece))).toEqual([]);
  expect(['', '!', 'grafna', 'zzzzzz', '~'].filter(isWord)).toEqual([]);
});

test('a joined word is the sum of its parts', () => {
  expect([...vectorOf('user_table.name')]).toEqual(sumOf('user table name'));
  expect([...vectorOf('dairy-free')]).toEqual(sumOf('dairy free'));
});

test.each(['grafna', "maya's", 'k8s', 'c++', 'v1.2.3', '1,200', 'utf8mb4'])('%s has a vector', (word) => {
  expect(vectorOf(word)).toHaveLength(DIMENSIONS);
});

test.each(['', 'собака', '寿司', 'cd1867d', 'x9k2m4q7z', 'a'.repeat(200)])('"%s" has no vector', (word) => {
  expect(vectorOf(word)).toBeUndefined();
});
