import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { root } from '../workspace.ts';
import { missingFrom, RELEASED_SURFACE, surfaceOf } from './surface.ts';

test('every released export, member, argument, command, flag, tool and route is still there', async () => {
  const released = readFileSync(RELEASED_SURFACE, 'utf8').trimEnd().split('\n');
  const exportedNames = released.flatMap((line) => line.match(/^\S+ (?:type|value) (\w+)$/)?.[1] ?? []);
  const current = await surfaceOf(root, new Set(exportedNames));
  expect(missingFrom(current, released)).toEqual([]);
});

test('an option may become optional, but not required, and may not go', () => {
  const released = ['type A.loosened', 'type A.tightened?', 'type A.gone'];
  const current = ['type A.loosened?', 'type A.tightened', 'type A.added'];
  expect(missingFrom(current, released)).toEqual(['type A.tightened?', 'type A.gone']);
});
