import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishedPackages } from './workspace.ts';

const CORE = '@verbatim-memory/core';
const packages = new Map(publishedPackages().map((manifest) => [manifest.name, manifest]));

function usesUnstableEntry({ folder }) {
  const sources = globSync(join(folder, 'src/**/*.ts')).map((path) => readFileSync(path, 'utf8'));
  return sources.some((source) => /'@verbatim-memory\/core\/(adapter|internal)'/.test(source));
}

test("a package that uses core's unstable entries accepts only core's current minor version", () => {
  const peers = [...packages.values()].filter((manifest) => manifest.peerDependencies?.[CORE]);
  const tied = peers.filter(usesUnstableEntry);
  expect(tied.map(({ name }) => name)).toContain('@verbatim-memory/ai-sdk');
  for (const { name, peerDependencies } of tied) {
    expect(peerDependencies[CORE], name).toBe(`~${packages.get(CORE).version}`);
  }
});

test.each(['import', 'server'])('the command bundles %s, so it depends on all that does, and not on it', (bundled) => {
  const { dependencies } = packages.get('verbatim-memory');
  expect(dependencies).toMatchObject(packages.get(`@verbatim-memory/${bundled}`).dependencies);
  const ours = Object.keys(dependencies).filter((name) => packages.has(name));
  expect(ours).toEqual([CORE, '@verbatim-memory/mcp']);
});
