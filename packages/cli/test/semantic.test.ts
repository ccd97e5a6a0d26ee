import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { localEmbedder } from '@verbatim-memory/semantic';
import { expect, test } from 'vitest';
import { jsonLines } from '../../import/test/samples.ts';
import { BIN, sandbox } from './run-cli.ts';

const cacheDir = fileURLToPath(new URL('../../../.tools/cli-models', import.meta.url));
const hasModel = await localEmbedder({ cacheDir })
  .load()
  .then(
    () => true,
    (error) => {
      if (process.env.CI) throw error;
      process.stderr.write(
        `\nSKIPPED: --semantic with a real model, which could not be downloaded: ${error.message}\n\n`,
      );
      return false;
    },
  );

test.runIf(hasModel)('--semantic finds a paraphrase among messages that were stored without it', async () => {
  const { home, json } = sandbox();
  const contents = ['Our spaniel chews every slipper.', 'The invoice is due in April.', 'Staging runs on port 8080.'];
  await json(['import'], {
    input: jsonLines(contents.map((content) => ({ role: 'user', content, sessionId: content }))),
  });
  const recall = ['recall', 'puppy gnawing footwear'];

  // The home folder holds no model, so this also shows that one model failing leaves the other at work.
  const env = { VERBATIM_EMBEDDER: join(cacheDir, 'Xenova', 'all-MiniLM-L6-v2'), VERBATIM_RERANKER: home };
  const { messages, warnings } = await json([...recall, '--semantic'], { env });
  expect(messages.toSorted((a, b) => b.score - a.score)[0].content).toBe(contents[0]);
  expect(warnings.map(({ code }) => code)).toEqual(['SCORER_FAILED']);
  const byDefault = await json([...recall, '--semantic'], { env: { VERBATIM_EMBEDDER: env.VERBATIM_EMBEDDER } });
  expect(byDefault.warnings).toEqual([]);
});

test('--semantic names the package when it is not installed', () => {
  const { home, env } = sandbox();
  const modules = join(dirname(BIN), '..', 'node_modules');
  cpSync(dirname(BIN), join(home, 'dist'), { recursive: true });
  cpSync(join(modules, '..', 'package.json'), join(home, 'package.json'));
  mkdirSync(join(home, 'node_modules', '@verbatim-memory'), { recursive: true });
  for (const name of [...readdirSync(modules).filter((name) => name !== '@verbatim-memory'), '@verbatim-memory/core']) {
    symlinkSync(join(modules, name), join(home, 'node_modules', name));
  }
  const args = [join(home, 'dist', 'bin.js'), 'recall', 'anything', '--semantic'];
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'error: --semantic needs the package @verbatim-memory/semantic. Install it beside verbatim-memory.\n',
  });
});
