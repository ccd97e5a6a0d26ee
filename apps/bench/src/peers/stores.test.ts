import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fts5Store } from './fts5-store.ts';
import { mem0Store } from './mem0-store.ts';
import { verbatimStore } from './verbatim-store.ts';

const TEXTS = ['My cat is called Miso.', 'We deploy on Fridays.', 'The catalogue is late.', 'I live in Leeds.'];

// A call that did nothing would look fast.
test.each([verbatimStore, fts5Store, mem0Store].map((open) => ({ name: open.name, open })))(
  '$name does the work that is timed, without the network',
  async ({ open }) => {
    const folder = mkdtempSync(join(tmpdir(), 'verbatim-bench-'));
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network'));
    const store = await open(join(folder, 'store.db'));
    onTestFinished(async () => {
      fetch.mockRestore();
      await (store.memory ?? store).close?.();
      rmSync(folder, { recursive: true, force: true });
    });

    await store.add(TEXTS.map((content) => ({ role: 'user', content })));
    expect(await store.search('When do we deploy?')).toContain(TEXTS[1]);
    expect(await store.get(3)).toBe(TEXTS[3]);
    expect(await store.list(2)).toEqual(TEXTS.slice(0, 2));
    await store.delete(1);
    expect(await store.deleteByWord('cat')).toBe(1);
    expect(await store.list(10)).toEqual(TEXTS.slice(2));
    expect(fetch).not.toHaveBeenCalled();
  },
);
