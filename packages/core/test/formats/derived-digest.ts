import { hash } from 'node:crypto';
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { openMemory } from '../../src/index.ts';
import { FIXTURES } from './contents.ts';
import { derivedCorpus } from './derived-corpus.ts';

/** One digest for each kind of derived data, so that a failure says which has changed. */
export type Digests = Record<string, string>;

export type RecordedVersions = Record<number, { released: boolean; digests: Digests }>;

export const DIGESTS_FILE: URL = new URL('derived-digests.json', FIXTURES);

/** The fitted models of the layers that derive what is stored. Those that only rank are left out. */
const MODEL_FILES = '../../src/{text,search,statements,changes}/**/*.generated.ts';

const DERIVED_DATA = {
  analysis: 'select seq, hex(analysis) from messages order by seq',
  statements: 'select seq, statements, categories from messages order by seq',
  postings: 'select cast(key as text), hex(data) from postings order by key',
  claims: 'select seq, nth, claim from claims order by seq, nth',
  topics: 'select chain, created_at, seq, nth from topics order by 1, 2, 3, 4',
  links: 'select id, kind, earlier, later, is_final from links order by id',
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
    const { version, digests } = digestFile(database);
    return { version, digests: { ...digests, models: await digestModels() } };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value)).slice(0, 16);
}

/** No corpus meets every weight of a model, so the weights are digested too, whatever their files are called. */
async function digestModels(): Promise<string> {
  const files = globSync(MODEL_FILES, { cwd: import.meta.dirname });
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(join(import.meta.dirname, file)).href)));
  return digestOf(modules.flatMap(Object.values).map(digestOf).sort());
}

function digestFile(path: string): { version: number; digests: Digests } {
  const file = new Database(path, { readonly: true });
  const digests: Digests = {};
  for (const [kind, query] of Object.entries(DERIVED_DATA)) {
    digests[kind] = digestOf(file.prepare(query).raw().all());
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
