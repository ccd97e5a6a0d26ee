import { basename } from 'node:path';
import type { Person } from './chats.ts';
import { importMessages, readCodingHistory } from './coding.ts';
import { findFiles, readJson } from './files.ts';
import type { ChatSets } from './people.ts';
import { type PrefEvalItem, readPreference, readStrangers } from './prefeval.ts';
import { readRealMem } from './realmem.ts';

/** Each `.json` or `.json.gz` in a folder named `realmem` is one person. */
export function loadRealMem(folder: string | undefined): Person[] {
  return requireFiles(folder, /(^|\/)realmem\/[^/]+\.json(\.gz)?$/, 'realmem/*.json').map((file) =>
    readRealMem(readJson(file)),
  );
}

/** RealMem, and from PrefEval `prefeval/topics/*.json` and `prefeval/strangers.json`. */
export function loadChatSets(folder: string | undefined): ChatSets {
  const topics = requireFiles(folder, /prefeval\/topics\/[^/]+\.json(\.gz)?$/, 'prefeval/topics/*.json');
  const strangers = requireFiles(folder, /prefeval\/strangers\.json(\.gz)?$/, 'prefeval/strangers.json');
  return {
    projects: loadRealMem(folder),
    topics: topics.map((file) => readJson<PrefEvalItem[]>(file).map(readPreference)),
    strangers: strangers.flatMap((file) => readStrangers(readJson(file))),
  };
}

/** Each `coding/*.zip` holds one person's coding-agent transcripts, in a form that `verbatim import` reads. */
export async function loadCodingHistories(folder: string | undefined): Promise<Person[]> {
  const people: Person[] = [];
  for (const file of requireFiles(folder, /(^|\/)coding\/[^/]+\.zip$/, 'coding/*.zip')) {
    people.push(readCodingHistory(basename(file, '.zip'), await importMessages(file)));
  }
  return people;
}

function requireFiles(folder: string | undefined, pattern: RegExp, name: string): string[] {
  const files = findFiles(folder, pattern);
  if (files.length === 0) throw new Error(`Found no ${name} under ${folder}.`);
  return files;
}
