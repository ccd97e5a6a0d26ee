import { existsSync } from 'node:fs';
import { resolve, win32 } from 'node:path';
import { describeError } from '@verbatim-memory/core/internal';
import { type DateReading, readDate } from '../dates.ts';
import { digest } from '../digest.ts';
import type { Entry } from '../entry.ts';
import { Omissions } from '../omissions.ts';
import { isOptedOut, projectOf } from '../project.ts';
import { withoutSpaces } from '../transcripts/claude-code-text.ts';
import { createIdMaker } from '../transcripts/occurrences.ts';
import { spokenText } from './turn-text.ts';
import { readTurns } from './turns.ts';

/** As in `2026-03-02 09:30:05Z`, `2026-03-02_09-30Z` and `2026-03-02 09:30:05-0400`. */
const STAMP = /(\d{4}-\d\d-\d\d)(?:[ _T](\d\d)[:-](\d\d)(?:[:-](\d\d))?(Z|[+-]\d\d:?\d\d)?)?/;
const SESSION = /<!--[^\n]{0,60}? Session ([\w-]{8,})/i;

/** One chat, as SpecStory writes it to `.specstory/history`. */
export async function* readSpecStory(
  chunks: AsyncIterable<string>,
  file: { name: string; modifiedAt: number | undefined },
  dates: DateReading,
): AsyncGenerator<Entry> {
  yield { kind: 'format', format: 'specstory' };
  const folder = folderOf(file.name);
  const isExcluded = folder !== undefined && isOptedOut(folder);
  const project = folder === undefined ? undefined : projectOf(folder);
  const makeId = createIdMaker();
  const omissions = new Omissions();
  let preamble: string | undefined;
  let sessionId: string | undefined;
  let createdAt = file.modifiedAt;

  for await (const { role, details, line, sections } of readTurns(chunks)) {
    const isPreamble = preamble === undefined;
    preamble ??= sections.join('\n');
    try {
      const stamp = isPreamble ? (stampIn(preamble) ?? stampIn(win32.basename(file.name))) : stampIn(details);
      if (stamp !== undefined) createdAt = readDate(stamp, dates);
    } catch (error) {
      yield { kind: 'problem', at: { line }, text: describeError(error) };
      continue;
    }
    if (isPreamble) continue;

    const content = role === undefined ? '' : spokenText(role, sections);
    if (role === undefined || content === '' || isExcluded) {
      omissions.add(content === '' ? 'clutter' : 'optedOut');
      continue;
    }
    // SpecStory renames a file when its chat gets a title, so the name is no part of an id.
    const words = withoutSpaces(content);
    sessionId ??= SESSION.exec(preamble)?.[1] ?? `story-${digest(12, stampIn(preamble) ?? '', words)}`;
    const message = { id: `story-${makeId(sessionId, role, words)}`, role, content, createdAt, sessionId, project };
    for (const kept of omissions.publicPartOf(message)) yield { kind: 'message', at: { line }, message: kept };
  }
  yield* omissions.entries();
}

/** The folder whose `.specstory` holds this file, if that is on this machine. */
function folderOf(name: string): string | undefined {
  const path = resolve(name);
  const folder = /^(.*)[/\\]\.specstory[/\\]/.exec(path)?.[1];
  return folder !== undefined && existsSync(path) ? folder : undefined;
}

function stampIn(text: string): string | undefined {
  const [, day, hour, minute, second = '00', offset = ''] = STAMP.exec(text) ?? [];
  return hour === undefined ? day : `${day}T${hour}:${minute}:${second}${offset}`;
}
