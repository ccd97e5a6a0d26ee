import { expect, test } from 'vitest';
import { digestDerivedData, recordedVersions, withVersion } from './derived-digest.ts';

test('the derived data is what was recorded for this DERIVED_VERSION', async () => {
  const { version, digests } = await digestDerivedData();
  const versions = recordedVersions();
  const recorded = versions[version];
  const remedy = `${recorded?.released ? 'Raise DERIVED_VERSION, then run' : 'Run'} pnpm record:derived`;
  expect(digests, remedy).toEqual(recorded?.digests);
  expect(version).toBe(Math.max(...Object.keys(versions).map(Number)));
});

test('recording overwrites an unreleased version, and never a released one', () => {
  const [before, after] = [{ analysis: 'before' }, { analysis: 'after' }];
  const recorded = { 1: { released: true, digests: before }, 2: { released: false, digests: before } };
  expect(withVersion(recorded, { version: 2, digests: after }, false)).toEqual({
    1: { released: true, digests: before },
    2: { released: false, digests: after },
  });
  expect(withVersion(recorded, { version: 1, digests: before }, false)).toEqual(recorded);
  expect(() => withVersion(recorded, { version: 1, digests: after }, false)).toThrow('Raise DERIVED_VERSION');
});
