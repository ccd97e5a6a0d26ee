import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const APP = join(import.meta.dirname, '..');

const PLATFORM_PACKAGES = {
  bun: { organisation: '@oven', path: 'bin/bun' },
  deno: { organisation: '@deno', path: 'deno' },
  workerd: { organisation: '@cloudflare', path: 'bin/workerd' },
};

/** The binary in the package for this platform, since no install script has run to link it. */
export function binaryOf(name: keyof typeof PLATFORM_PACKAGES): string {
  const { organisation, path } = PLATFORM_PACKAGES[name];
  const folder = join(realpathSync(join(APP, 'node_modules', name)), '..', organisation);
  const found = readdirSync(folder)
    .map((each) => join(folder, each, path))
    .find(existsSync);
  if (!found) throw new Error(`The ${name} package has no binary for this platform.`);
  return found;
}

/** Outside the workspace, so that a bundle there finds no package. It is removed when the test ends. */
export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'verbatim-deployment-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What the program printed. It rejects unless the program ends well. */
export async function run(program: string, args: string[], variables: Record<string, string> = {}): Promise<string> {
  // The package manager's NODE_PATH would let a bundle find what it had left out.
  const env = { ...process.env, NODE_PATH: '', DO_NOT_TRACK: '1', DENO_NO_UPDATE_CHECK: '1', ...variables };
  const { stdout, stderr } = await promisify(execFile)(program, args, { cwd: APP, env });
  return stdout + stderr;
}
