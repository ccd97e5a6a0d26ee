import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from './run-cli.ts';

test("the command holds no second copy of core's tables, which every hook would load", () => {
  const files = readdirSync(dirname(BIN));
  expect(files).toContain('bin.js');
  expect(files.filter((name) => /generated|o200k/.test(name))).toEqual([]);
});
