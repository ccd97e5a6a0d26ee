import { expect, test } from 'vitest';
import { ByteCache } from './byte-cache.ts';

const held = (cache, ...keys) => keys.filter((key) => cache.get(key) !== undefined);

test('drops what was used longest ago', () => {
  const cache = new ByteCache(10);
  cache.set('a', 1, 4);
  cache.set('b', 2, 4);
  cache.get('a');
  cache.set('c', 3, 4);
  expect(held(cache, 'a', 'b', 'c')).toEqual(['a', 'c']);
});

test('counts a replaced or deleted value no more', () => {
  const cache = new ByteCache(10);
  cache.set('a', 1, 6);
  cache.set('a', 2, 5);
  cache.set('b', 3, 5);
  cache.delete('b');
  cache.set('c', 4, 5);
  expect(['a', 'b', 'c'].map((key) => cache.get(key))).toEqual([2, undefined, 4]);
});

test('a value too large to keep pushes out only the one that it replaces', () => {
  const cache = new ByteCache(10);
  cache.set('a', 1, 4);
  cache.set('b', 2, 4);
  cache.set('b', 3, 11);
  expect(held(cache, 'a', 'b')).toEqual(['a']);
});
