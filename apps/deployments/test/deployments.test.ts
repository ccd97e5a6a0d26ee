import { globSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { usePostgres } from '../../../packages/core/test/stores.ts';
import { bundle } from '../recipes/bundle.ts';
import { APP, binaryOf, freshFolder, run } from './programs.ts';
import { startWorker } from './workerd.ts';

const postgres = usePostgres('the deployment recipes');
const TWO_TURNS = join(APP, 'test/two-turns.ts');
const FACT = 'user: We deploy from main only';
const EXTENSIONS = { esm: 'mjs', cjs: 'cjs' };

const runNode = (script, database) => run(process.execPath, [script], { DATABASE_URL: database });

const SHOWN = [
  ...globSync('recipes/*', { cwd: APP }).map((recipe) => [recipe, 'deployment.md']),
  ...globSync(['nextjs/lib/memory.ts', 'nextjs/app/api/**/route.ts'], { cwd: APP }).map((recipe) => [
    recipe,
    'nextjs.md',
  ]),
  ['nextjs/app/settings/page.tsx', 'nextjs.md'],
  ['mem0/move.ts', 'from-mem0.md'],
];

test.each(SHOWN)('the manual shows %s as it is tested, in %s', (recipe, name) => {
  const page = readFileSync(join(APP, '../../docs', name), 'utf8');
  expect(page).toContain(readFileSync(join(APP, recipe), 'utf8'));
});

describe.runIf(postgres.found)('a bundled function', () => {
  test.each(['esm', 'cjs'])('runs as %s on Postgres alone, and on SQLite beside its driver', async (format) => {
    const folder = freshFolder();
    const script = join(folder, `main.${EXTENSIONS[format]}`);
    await bundle(TWO_TURNS, script, format);
    expect(await runNode(script, postgres.server.freshUrl())).toContain(FACT);

    const file = join(folder, 'memory.db');
    expect(await runNode(script, file)).toMatch(/^Cannot load better-sqlite3, the native module/);
    const driver = realpathSync(join(APP, '../../packages/core/node_modules/better-sqlite3'));
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(driver, join(folder, 'node_modules/better-sqlite3'));
    expect(await runNode(script, file)).toContain(FACT);
  });

  test('that ignores the recipe is told what to change', async () => {
    const folder = freshFolder();
    const outfile = join(folder, 'main.mjs');
    await build({ entryPoints: [TWO_TURNS], outfile, format: 'esm', bundle: true, platform: 'node' });
    expect(await runNode(outfile, postgres.server.freshUrl())).toMatch(/^Cannot load pg.*a require function/);
    expect(await runNode(outfile, join(folder, 'memory.db'))).toMatch(/^Cannot load better-sqlite3.*mark it external/);
  });
});

describe.runIf(postgres.found).each([
  ['bun', ['--no-install']],
  ['deno', ['run', '--allow-all', '--no-lock', '--cached-only']],
])('%s', (runtime, flags) => {
  test.each(['SQLite', 'Postgres'])('runs on %s', async (store) => {
    const folder = freshFolder();
    const DATABASE_URL = store === 'SQLite' ? join(folder, 'memory.db') : postgres.server.freshUrl();
    expect(await run(binaryOf(runtime), [...flags, TWO_TURNS], { DATABASE_URL, DENO_DIR: folder })).toContain(FACT);
  });
});

describe.runIf(postgres.found)('a Cloudflare Worker', () => {
  test.each(['recipes/worker.ts', 'test/shared-worker.ts'])('%s serves requests in turn and at once', async (entry) => {
    const ask = await startWorker(entry, postgres.server.freshUrl());
    const users = Array.from({ length: 12 }, (_, n) => `user-${n % 6}`);
    const answers = await Promise.all(users.map((user) => ask(user, `We deploy from main only, says ${user}.`)));
    expect(answers.join()).not.toContain('Error');
    for (const user of users.slice(0, 3)) {
      expect(await ask(user, 'Where do we deploy from?')).toContain(`${FACT}, says ${user}.`);
    }
  });

  test('is told that SQLite cannot run there', async () => {
    const ask = await startWorker('test/shared-worker.ts', 'memory.db');
    expect(await ask('ada', 'Hello.')).toContain('as on Cloudflare Workers, use Postgres');
  });
});

test.each([false, true])('Jest runs a test that uses memory, with fake timers: %s', async (enableGlobally) => {
  const config = {
    testRegex: 'memory\\.jest\\.cjs$',
    transform: {},
    testTimeout: 50_000,
    fakeTimers: { enableGlobally },
  };
  const flags = ['--config', JSON.stringify(config), '--cacheDirectory', freshFolder(), '--no-watchman'];
  const output = await run(process.execPath, ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', ...flags]);
  expect(output).toMatch(/Tests: +1 passed, 1 total/);
});
