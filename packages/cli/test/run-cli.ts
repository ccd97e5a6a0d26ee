import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openMemory, type Scope } from '@verbatim-memory/core';
import { temporaryHome } from '../../import/test/home.ts';

export const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.url));

interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** A home folder that lasts for one test, and the built command run inside it. */
export function sandbox() {
  const { home, env, write } = temporaryHome();

  function start(args: string[], options: RunOptions = {}) {
    return spawn(process.execPath, [BIN, ...args], { cwd: options.cwd ?? home, env: { ...env, ...options.env } });
  }

  async function run(args: string[], options: RunOptions = {}) {
    const child = start(args, options);
    // A command may end without reading its input.
    child.stdin.on('error', () => {}).end(options.input);
    const [stdout, stderr, status] = await Promise.all([
      child.stdout.setEncoding('utf8').toArray(),
      child.stderr.setEncoding('utf8').toArray(),
      new Promise<number | null>((resolve) => child.on('close', resolve)),
    ]);
    return { status, stdout: stdout.join(''), stderr: stderr.join('') };
  }

  async function json(args: string[], options: RunOptions = {}) {
    const { status, stdout, stderr } = await run([...args, '--json'], options);
    if (status !== 0) throw new Error(`verbatim ${args.join(' ')} ended with status ${status}: ${stderr}`);
    return JSON.parse(stdout);
  }

  const database = join(home, '.verbatim', 'memory.db');

  /** Sets up or inspects the default scope, for a fraction of what a process costs. */
  async function inStore<T>(work: (scope: Scope) => Promise<T>) {
    const memory = openMemory({ database });
    return work(memory.scope({ userId: 'default' })).finally(() => memory.close());
  }

  /** The stored texts, oldest first. */
  async function contents() {
    if (!existsSync(database)) return [];
    const { messages } = await inStore((scope) => scope.list({ limit: 10_000 }));
    return messages.map(({ content }) => content);
  }

  return { home, env, start, run, json, write, inStore, contents };
}
