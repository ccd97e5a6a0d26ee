import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { openMemory } from '../../src/index.ts';
import { FIXTURES } from './contents.ts';
import { derivedCorpus } from './derived-corpus.ts';

/** One digest for each kind of derived data, so that a failure says which has changed. */
export type Digests = Record<string, string>;

export type RecordedVersions = Record<number, { released: boolean; digests: Digests }>;

export const DIGESTS_FILE: URL = new URL('derived-digests.json', FIXTURES);

const DERIVED_DATA = {
  analysis: 'select seq, hex(analysis) from messages order by seq',
  statements: 'select seq, statements, categories from messages order by seq',
  postings: 'select cast(key as text), hex(data) from postings order by key',
  // The corpus has no verdict and no recorded chat, so each of its notes is derived.
  notes: 'select kind, key, sources, value from notes order by kind, key',
  vectors: 'select seq, model, hex(data) from vectors order by seq, model',
  totals: `select state ->> 'index' from scopes`,
};

export function recordedVersions(): RecordedVersions {
  return JSON.parse(readFileSync(DIGESTS_FILE, 'utf8'));
}

/** Stores the corpus, and reads what was derived from it out of the file itself. */
export async function digestDerivedData(): Promise<{ version: number; digests: Digests }> {
  const folder = mkdtempSync(join(tmpdir(), 'verbatim-'));
  try {
    const database = join(folder, 'memory.db');
    const memory = openMemory({ database, timeZone: 'Europe/Paris' });
    await memory.scope({ userId: 'ada' }).remember(derivedCorpus());
    await memory.close();
    return digestFile(database);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function digestFile(path: string): { version: number; digests: Digests } {
  const file = new Database(path, { readonly: true });
  const digests: Digests = {};
  for (const [kind, query] of Object.entries(DERIVED_DATA)) {
    digests[kind] = hash('sha256', JSON.stringify(file.prepare(query).raw().all())).slice(0, 16);
  }
  const version = file.prepare(`select state ->> 'derivedVersion' from scopes`).pluck().get() as number;
  file.close();
  return { version, digests };
}

/** The records with this version's digests in them. Throws rather than change what a released version stands for. */
export function withVersion(
  recorded: RecordedVersions,
  { version, digests }: { version: number; digests: Digests },
  released: boolean,
): RecordedVersions {
  const known = recorded[version];
  if (!known?.released) return { ...recorded, [version]: { released, digests } };
  if (JSON.stringify(known.digests) === JSON.stringify(digests)) return recorded;
  throw new Error(`Version ${version} is released, and the derived data has changed. Raise DERIVED_VERSION.`);
}
