import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Every file under the folder that `--data` names whose path, with `/` between its parts, matches. */
export function findFiles(folder: string | undefined, pattern: RegExp): string[] {
  if (folder === undefined || !existsSync(folder)) {
    throw new Error('Name the folder that holds the data sets with --data.');
  }
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, file))
    .filter((file) => pattern.test(file.replaceAll('\\', '/')))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** Reads a `.json` or `.json.gz` file. */
export function readJson<T>(file: string): T {
  const bytes = readFileSync(file);
  return JSON.parse((file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()) as T;
}
