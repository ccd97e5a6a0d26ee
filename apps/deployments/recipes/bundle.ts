import { build } from 'esbuild';

const REQUIRE = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";

export async function bundle(entry: string, outfile: string, format: 'esm' | 'cjs'): Promise<void> {
  await build({
    entryPoints: [entry],
    outfile,
    format,
    bundle: true,
    platform: 'node',
    // A native module cannot be bundled. On Postgres it is never loaded, and need not be installed.
    external: ['better-sqlite3'],
    // pg calls require, which an ES module lacks.
    banner: format === 'esm' ? { js: REQUIRE } : {},
  });
}
