import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const APP = dirname(import.meta.dirname);

/** The built app in a process of its own, on a free port, with an empty data folder and nobody's model keys. */
export class DemoServer {
  readonly folder = mkdtempSync(join(tmpdir(), 'verbatim-demo-'));
  url = '';
  #child: ChildProcess | undefined;
  readonly #settings: Record<string, string> = {};

  get isRunning(): boolean {
    return this.#child !== undefined;
  }

  /** Starting it again keeps the settings. */
  async start(changes: Record<string, string> = {}): Promise<this> {
    const settings = Object.assign(this.#settings, changes);
    const inherited = Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|OPENAI|DEMO)_/.test(name));
    const env = { ...Object.fromEntries(inherited), PORT: '0', DEMO_DATA: this.folder, ...settings };
    const child = spawn(process.execPath, ['server.ts'], { cwd: APP, env: { ...env, NODE_ENV: 'production' } });
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      let output = '';
      child.stderr.on('data', (data) => {
        output += data;
      });
      child.stdout.on('data', (data) => {
        output += data;
        const url = /Verbatim demo: (\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
      child.on('close', () => reject(new Error(`The demo did not start: ${output}`)));
    });
    return this;
  }

  /** Gives the exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null | undefined> {
    const child = this.#child;
    if (child?.exitCode === null && child.kill(signal)) await once(child, 'exit');
    this.#child = undefined;
    return child?.exitCode;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function filesHolding(folder: string, words: string): string[] {
  return readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(words));
}
