import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = new URL('../src/', import.meta.url);

/** Highest first. Folders that share a layer do not import each other. */
const LAYERS = [
  ['tools'],
  ['chat', 'fit'],
  ['api'],
  ['transfer', 'extractor'],
  ['recall', 'brief', 'forget'],
  ['write'],
  ['lessons'],
  ['block', 'echoes'],
  ['changes'],
  ['statements'],
  ['search'],
  ['text'],
  ['store'],
  ['base'],
];

/** Every import between core's files, of a type or a value, static or dynamic. */
const imports = globSync('*/**/*.ts', { cwd: SOURCE })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => !file.endsWith('.test.ts'))
  .flatMap((from) => {
    const found = readFileSync(new URL(from, SOURCE), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g);
    return [...found].map(([, path]) => [from, posix.join(posix.dirname(from), path)]);
  });

const topFolder = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(topFolder(file)));

/** The edges that lie on a circle: what is left once every dead end is taken away. */
function circles(edges) {
  const sources = new Set(edges.map(([from]) => from));
  const targets = new Set(edges.map(([, to]) => to));
  const rest = edges.filter(([from, to]) => from !== to && targets.has(from) && sources.has(to));
  return rest.length === edges.length ? [...new Set(rest.map((edge) => edge.join(' -> ')))] : circles(rest);
}

test('every folder has a layer', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.flat().filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('a layer imports only from those below it', () => {
  const crossing = imports.filter(([from, to]) => topFolder(from) !== topFolder(to));
  expect(crossing.filter(([from, to]) => layerOf(to) <= layerOf(from))).toEqual([]);
});

test('no files import each other in a circle', () => {
  expect(circles(imports)).toEqual([]);
});

test('no folders import each other in a circle', () => {
  expect(circles(imports.map((files) => files.map(posix.dirname)))).toEqual([]);
});
