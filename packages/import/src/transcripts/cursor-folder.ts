import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Cursor keeps a workspace's chats under its path, written with dashes: `projects/home-ada-my-api/agent-transcripts`. */
const WORKSPACE = /[/\\]projects[/\\]([^/\\]+)[/\\]agent-transcripts[/\\]/;

/** The folder on this machine that a transcript belongs to. */
export function workspaceOf(transcript: string): string | undefined {
  const dashed = WORKSPACE.exec(resolve(transcript))?.[1];
  if (dashed === undefined) return undefined;
  const rest = withDashes(dashed);
  return process.platform === 'win32' ? findBelow(`${rest[0]}:\\`, rest.slice(2)) : findBelow('/', rest);
}

/** A dash may have been a slash or part of a name, which only the folders that exist can tell. */
function findBelow(folder: string, rest: string): string | undefined {
  const names = namesIn(folder);
  if (rest === '') return names && folder;
  for (const name of names ?? []) {
    const start = withDashes(name);
    const found = rest.startsWith(start) ? findBelow(join(folder, name), rest.slice(start.length)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Each run of letters and digits, with a dash after it. */
function withDashes(name: string): string {
  return `${name.match(/[a-z\d]+/gi)?.join('-') ?? ''}-`;
}

function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}
