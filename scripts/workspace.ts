import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const root: string = dirname(import.meta.dirname);

export interface Package {
  name: string;
  folder: string;
  exports: Record<string, string | { types: string }>;
  peerDependencies?: Record<string, string>;
}

export function publishedPackages(): Package[] {
  return globSync(join(root, 'packages/*/package.json')).map((manifest) => ({
    ...(JSON.parse(readFileSync(manifest, 'utf8')) as Package),
    folder: dirname(manifest),
  }));
}

export function tarballOf(folder: string): string {
  return join(root, 'tarballs', `${basename(folder)}.tgz`);
}
