import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN: string = fileURLToPath(new URL('dist/bin.js', import.meta.resolve('verbatim-memory/package.json')));

export interface Run {
  ms: number;
  output: string;
  stderr: string;
}

/** A whole process, from its start to its end. It sees no home folder but `home`. */
export function runNode(args: string[], home: string, timeZone: string, input = ''): Run {
  const env = { HOME: home, USERPROFILE: home, TZ: timeZone };
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { env, input, encoding: 'utf8' });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return { ms, output: stdout, stderr };
}

/** A hook hides its failures from the host, and one that failed would look fast. */
export function runHook(event: Record<string, string>, home: string, timeZone = 'UTC'): Run {
  const run = runNode([BIN, 'hook'], home, timeZone, JSON.stringify({ cwd: home, ...event }));
  if (run.stderr !== '') throw new Error(`The hook failed: ${run.stderr}`);
  const log = join(home, '.verbatim', 'hooks.log');
  if (existsSync(log)) throw new Error(`The hook failed: ${readFileSync(log, 'utf8')}`);
  return run;
}
