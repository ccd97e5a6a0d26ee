import { readdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { readAll } from '../test/read-file.ts';
import { jsonLines } from '../test/samples.ts';
import { readPath } from './index.ts';

const OWED = 'I owe Ada 1000 dollars.';
const stored = (files) => Buffer.from(zipSync(files, { level: 0 }));
const archive = stored({ 'log.jsonl': Buffer.from(jsonLines([{ role: 'user', content: OWED }])) });
const nested = (depth, inner = archive) => (depth === 0 ? inner : stored({ 'chats.zip': nested(depth - 1, inner) }));

function flipped(zip) {
  const copy = Buffer.from(zip);
  copy[copy.indexOf('1000')] ^= 8;
  return copy;
}

test.each([
  ['an archive', flipped(archive)],
  ['an inner archive', nested(1, flipped(archive))],
  ['an outer archive', flipped(nested(1))],
])('a flipped bit in %s gives a problem and no words', async (_, zip) => {
  expect(await readAll(temporaryHome().write('a.zip', zip))).toMatchObject([
    { entries: [{ kind: 'problem', text: expect.stringMatching(/damaged \(a checksum/) }] },
  ]);
});

test('an archive inside another is read, to a depth', async () => {
  const { write } = temporaryHome();
  const path = write('portal.zip', nested(1));
  expect(await readAll(path)).toMatchObject([{ name: `${path}/chats.zip/log.jsonl`, contents: [OWED] }]);
  expect(await readAll(write('deep.zip', nested(3)))).toMatchObject([
    { entries: [{ text: expect.stringContaining('inside over 2 others') }] },
  ]);
});

test('the temporary folder shows no copy while an inner archive is being read', async () => {
  const path = temporaryHome().write('portal.zip', nested(2));
  const { home: temporary } = temporaryHome();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  const seen = [];
  for await (const _ of readPath(path)) seen.push(readdirSync(temporary));
  expect(seen).toEqual([[]]);
});

test('an inner archive past the limit is refused before it is copied', async () => {
  // Only a zip64 field can claim such a size. fflate will not write one, so another field is renumbered.
  const size = Buffer.alloc(8);
  size.writeBigUInt64LE(9n * 1024n ** 3n);
  const zip = Buffer.from(zipSync({ 'chats.zip': [archive, { extra: { 16962: size } }] }));
  zip.writeUInt16LE(1, zip.lastIndexOf('BB'));
  zip.writeUInt32LE(0xffffffff, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(await readAll(temporaryHome().write('a.zip', zip))).toMatchObject([
    { entries: [{ text: expect.stringContaining('8 GB at most') }] },
  ]);
});
