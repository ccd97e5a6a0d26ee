import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { findFiles, readJson } from './files.ts';

/** CLINC150's requests to an assistant. */
export function loadClinc(folder: string | undefined): string[] {
  return findFiles(folder, /(^|\/)typed\/clinc150\.json(\.gz)?$/).flatMap((file) =>
    Object.values(readJson<Record<string, [text: string, intent: string][]>>(file))
      .flat()
      .map(([text]) => text),
  );
}

/** GoEmotions' Reddit comments. */
export function loadGoEmotions(folder: string | undefined): string[] {
  return findFiles(folder, /(^|\/)typed\/goemotions\.tsv\.gz$/).flatMap((file) =>
    gunzipSync(readFileSync(file))
      .toString()
      .split('\n')
      .map((line) => line.split('\t')[0] as string),
  );
}

/** MeQSum's health questions, without the labels of the form that they were typed into. */
export function loadMeqSum(folder: string | undefined): string[] {
  return findFiles(folder, /(^|\/)typed\/meqsum\.json(\.gz)?$/)
    .flatMap((file) => readJson<string[]>(file))
    .map((text) => text.replace(/^(?:SUBJECT|MESSAGE): */gm, ''));
}
