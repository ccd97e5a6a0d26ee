import { isRecord } from '@verbatim-memory/core/internal';
import { type Launch, toLaunch } from './launch.ts';

/** A settings file's parsed content. Functions here change it in place. */
export type Document = Record<string, unknown>;

export const SERVER_NAME = 'verbatim';

export function findServer(document: Document, table: string): Launch | undefined {
  const entry = section(document, table)[SERVER_NAME];
  if (!isRecord(entry)) return undefined;
  const launch = toLaunch(entry);
  return launch.args.includes('mcp') ? launch : undefined;
}

/** What the person added to an earlier entry, such as `env`, stays. */
export function addServer(document: Document, table: string, entry: Launch & { type?: string }): void {
  const servers = section(document, table);
  if (SERVER_NAME in servers && !findServer(document, table)) {
    throw new Error(`it has another server named "${SERVER_NAME}"`);
  }
  document[table] = { ...servers, [SERVER_NAME]: { ...section(servers, SERVER_NAME), ...entry } };
}

export function removeServer(document: Document, table: string, options: { keepTable: boolean }): void {
  if (!findServer(document, table)) return;
  const servers = section(document, table);
  delete servers[SERVER_NAME];
  if (!options.keepTable && Object.keys(servers).length === 0) delete document[table];
}

export function section(document: Document, key: string): Document {
  const value = document[key] ?? {};
  if (!isRecord(value)) throw new Error(`"${key}" is not an object`);
  return value;
}
