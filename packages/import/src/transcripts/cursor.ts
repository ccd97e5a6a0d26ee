import { isRecord } from '@verbatim-memory/core/internal';
import { createProjectFinder } from '../project.ts';
import { workspaceOf } from './cursor-folder.ts';
import { cursorTurn } from './cursor-speech.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat, TranscriptReader } from './reader.ts';
import { readRole } from './roles.ts';
import { createTurnIdMaker, hashOf } from './turn-ids.ts';

/** Only its name says which chat a file holds. */
const CHAT_IN_NAME = /([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})[^/\\]*$/i;
const SUBAGENT_FILE = /(^|[/\\])subagents[/\\][^/\\]*$/;

/** Each line is `{ role, message }`, or marks the end of a turn. */
export const cursor: TranscriptFormat = {
  recognises: ({ role, message, ...others }) =>
    role !== undefined && isRecord(message) && Array.isArray(message.content) && Object.keys(others).length === 0,
  createReader,
};

function createReader({ file, omit, readTime }: ReaderContext): TranscriptReader {
  const isSubagent = SUBAGENT_FILE.test(file.name);
  const folder = workspaceOf(file.name);
  const project = folder === undefined ? undefined : createProjectFinder()(folder);
  const isOptedOut = folder !== undefined && project === undefined;
  const makeId = createTurnIdMaker('cursor');
  /** To the hooks, the same words twice in one turn are one message. */
  const saidInTurn = new Set<string>();
  let sessionId = CHAT_IN_NAME.exec(file.name)?.[1];
  let createdAt = file.modifiedAt;

  function read(record: Record<string, unknown>): ReadMessage[] {
    const isSpeech = 'role' in record && readRole(record.role) !== undefined;
    if (isSpeech && !isRecord(record.message)) throw new Error('a line with a role needs a message with content');
    const turn = isSubagent ? undefined : cursorTurn(record);
    if (turn?.role === 'user') saidInTurn.clear();
    const hash = turn?.content ? hashOf(turn) : undefined;
    if (!turn || hash === undefined || saidInTurn.has(hash) || isOptedOut) {
      omit(hash !== undefined && isOptedOut ? 'optedOut' : 'clutter');
      return [];
    }
    saidInTurn.add(hash);
    sessionId ??= `cursor-${hash}`;
    // A reply has no time of its own. A date's reader drops what stands in brackets.
    createdAt = readTime(turn.stamp?.replace(/\((UTC[^)]*)\)/, '$1')) ?? createdAt;
    return [{ id: makeId(sessionId, hash), role: turn.role, content: turn.content, createdAt, sessionId, project }];
  }

  return { read, end: () => [] };
}
