import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A home folder that lasts for one test. */
export function temporaryHome() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'verbatim-')));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, TZ: 'UTC' };

  function write(name: string, content: string | Uint8Array) {
    const path = join(home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  return { home, env, write };
}
