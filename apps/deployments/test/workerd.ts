import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { APP, binaryOf, freshFolder } from './programs.ts';

export type Ask = (userId: string, text: string) => Promise<string>;

/** Bundles for the `workerd` condition and leaves Node's modules to the runtime, as Wrangler does. */
async function bundleWorker(entry: string, outfile: string): Promise<void> {
  await build({
    entryPoints: [join(APP, entry)],
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    conditions: ['workerd', 'worker'],
    external: ['node:*', 'cloudflare:*', ...builtinModules],
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire('/');" },
  });
}

/** The worker may reach loopback, where the test's Postgres is, and nothing else. */
function configFor(database: string): string {
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js")],
          compatibilityDate = "2025-09-15",
          compatibilityFlags = ["nodejs_compat"],
          bindings = [(name = "DATABASE_URL", text = ${JSON.stringify(database)})],
        )),
        (name = "internet", network = (allow = ["127.0.0.1/32"])),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`;
}

/** Serves the worker until the test ends. */
export async function startWorker(entry: string, database: string): Promise<Ask> {
  const folder = freshFolder();
  await bundleWorker(entry, join(folder, 'worker.js'));
  writeFileSync(join(folder, 'config.capnp'), configFor(database));
  const server = spawn(binaryOf('workerd'), ['serve', 'config.capnp', '--control-fd=3'], {
    cwd: folder,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  const listening = once(server.stdio[3] as Readable, 'data');
  const [report] = await Promise.race([listening, once(server, 'exit')]);
  if (!Buffer.isBuffer(report)) throw new Error(`workerd ended with status ${report}.`);
  const { port } = JSON.parse(report.toString()) as { port: number };
  return async (userId, text) => {
    const body = JSON.stringify({ userId, text });
    return (await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body })).text();
  };
}
