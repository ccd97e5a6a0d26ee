import { hash } from 'node:crypto';
import { constants, zstdCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { temporaryHome } from '../test/home.ts';
import { readAll, readFile } from '../test/read-file.ts';
import { ANSWER, jsonLines, QUESTION, SAMPLES } from '../test/samples.ts';

const withChecksum = { params: { [constants.ZSTD_c_checksumFlag]: 1 } };
const withoutSize = { params: { [constants.ZSTD_c_contentSizeFlag]: 0 } };
const read = (bytes) => readFile(bytes, { name: 'a.jsonl.zst', chunkSize: 50 });

test.each([{}, withChecksum, withoutSize])(
  'a file made with %j is read whole, and no part passes for it',
  async (how) => {
    const whole = zstdCompressSync(jsonLines(SAMPLES.codex), how);
    expect(await read(whole)).toMatchObject({ contents: [QUESTION, ANSWER], problems: [] });
    for (const length of [0, 3, 6, 9, 200, whole.length - 4, whole.length - 1]) {
      expect((await read(whole.subarray(0, length))).problems).toEqual([{ text: expect.stringContaining('cut off') }]);
    }
  },
);

test('a long file that is damaged near its end gives a problem and no words', async () => {
  const contents = Array.from({ length: 2000 }, (_, n) => hash('sha512', String(n)));
  const lines = jsonLines(contents.map((content) => ({ role: 'user', content })));
  const whole = zstdCompressSync(' '.repeat(300_000) + lines, withChecksum);
  const { home, write } = temporaryHome();
  write('a.jsonl.zst', whole);
  write('b.jsonl.zst', whole.subarray(0, -1000));
  write('c.jsonl.zst', whole.with(-1, whole.at(-1) ^ 1));
  write('d.jsonl.zst', 'not compressed');
  write('e.jsonl.zst', Buffer.concat([whole, whole]));
  const [good, ...bad] = await readAll(home);
  expect(good.contents).toEqual(contents);
  expect(bad.map(({ entries }) => entries)).toEqual(
    ['cut off', 'damaged', 'damaged', 'zstd -d'].map((text) => [
      { kind: 'problem', text: expect.stringContaining(text) },
    ]),
  );
});
