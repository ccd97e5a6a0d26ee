import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

function findBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM_PATH || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  const advice = 'Install chromium or google-chrome, or set CHROMIUM_PATH.';
  if (process.env.CI) throw new Error(`Some tests need a browser. ${advice}`);
  process.stderr.write(`\nSKIPPED: the browser tests. ${advice}\n\n`);
  return undefined;
}

const executablePath = findBrowser();

export const hasBrowser: boolean = executablePath !== undefined;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
