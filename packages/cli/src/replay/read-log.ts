import type { MessageInput } from '@verbatim-memory/core';
import type { ImportOptions, ImportReport, ImportSource } from '@verbatim-memory/import';
import { readDate } from '@verbatim-memory/import/internal/dates';
import { digest } from '@verbatim-memory/import/internal/digest';
import type { MessageEntry } from '@verbatim-memory/import/internal/entry';
import { createWriterByUser } from '@verbatim-memory/import/internal/importing/by-user';
import { prepare } from '@verbatim-memory/import/internal/importing/prepare';
import { type OpenFile, readFiles } from '@verbatim-memory/import/internal/importing/read-files';
import { emptyReport } from '@verbatim-memory/import/internal/importing/report';
import type { EntryWriter } from '@verbatim-memory/import/internal/importing/writers';

export interface Line {
  message: MessageInput & { sessionId: string; createdAt: number };
  /** Reports a problem at its place in its file. */
  refuse(problem: string): void;
}

/** All that one user said and was told, oldest first. */
export interface History {
  userId: string;
  lines: Line[];
}

/** Where a log names no chats, a silence this long begins a new one. */
const CHAT_GAP_MS = 30 * 60_000;

const byTime = (a: Line, b: Line): number => a.message.createdAt - b.message.createdAt;

/** `fallbackUser` gets the files that name nobody, and with `mergeUsers` all of them. */
export async function readLog(
  sources: ImportSource[],
  options: ImportOptions,
  fallbackUser: string,
): Promise<History[]> {
  const report = emptyReport(true);
  const histories = new Map<string, Line[][]>();
  const unlessCopy = createCopyFilter();

  await readFiles(sources, { ...options, byUser: true }, report, async (file) => {
    const entries: MessageEntry[] = [];
    for await (const entry of messagesIn(file, options, report)) entries.push(entry);
    const writerFor = (userId: string): EntryWriter => {
      const own: MessageEntry[] = [];
      const parts = histories.get(userId) ?? [];
      histories.set(userId, parts);
      return {
        add: async (entry) => void own.push(...unlessCopy(userId, entry)),
        flush: async () => void parts.push(linesOf(own, file, `chat-${parts.length + 1}`)),
      };
    };
    const namesUsers = !options.mergeUsers && entries.some(({ userId }) => userId !== undefined);
    const writer = namesUsers
      ? createWriterByUser(file.note, writerFor, Number.POSITIVE_INFINITY)
      : writerFor(fallbackUser);
    for (const entry of entries) await writer.add(entry);
    await writer.flush();
  });
  const all = Array.from(histories, ([userId, parts]) => ({ userId, lines: parts.flat().sort(byTime) }));
  return all.filter(({ lines }) => lines.length > 0);
}

/** A Verbatim export is played from its messages alone. */
async function* messagesIn(file: OpenFile, options: ImportOptions, report: ImportReport): AsyncGenerator<MessageEntry> {
  let userId: string | undefined;
  for await (const entry of file.content) {
    if (entry.kind === 'format') report.files.push({ file: file.name, format: entry.format, stored: 0 });
    else if (entry.kind === 'message') yield { ...entry, message: prepare(entry.message, report, options) };
    else if (entry.record.type === 'header') {
      const header = entry.record as { userId?: string; agentId?: string };
      userId = header.agentId === undefined ? header.userId : `${header.userId} with ${header.agentId}`;
    } else if (entry.record.type === 'message') {
      const { type: _type, labels: _labels, marks: _marks, erased: _erased, ...message } = entry.record;
      try {
        const createdAt = readDate(message.createdAt, { timeZone: 'UTC' });
        yield { kind: 'message', at: entry.at, userId, message: prepare({ ...message, createdAt }, report, options) };
      } catch {
        file.note('problem', entry.at, 'this message has no text or no date');
      }
    }
  }
}

/** Gives each message a time and a chat. One with no date was said right after the one before it. */
function linesOf(entries: readonly MessageEntry[], file: OpenFile, chatName: string): Line[] {
  let createdAt = Number(
    entries.find(({ message }) => message.createdAt !== undefined)?.message.createdAt ?? Date.now(),
  );
  const lines = entries.map(({ message, at }): Line => {
    createdAt = Number(message.createdAt ?? createdAt);
    return {
      message: { ...message, createdAt, sessionId: message.sessionId ?? '' },
      refuse: (problem) => file.note('problem', at, problem),
    };
  });
  let [chats, last] = [0, Number.NEGATIVE_INFINITY];
  for (const { message } of lines.filter(({ message }) => message.sessionId === '').sort(byTime)) {
    if (chats === 0 || (message.role === 'user' && message.createdAt - last > CHAT_GAP_MS)) chats += 1;
    message.sessionId = `${chatName}.${chats}`;
    last = message.createdAt;
  }
  return lines.filter(({ message }) => message.content.trim() !== '');
}

/** Files may overlap, and chats may each number their messages from 1, so an id alone does not make a copy. */
function createCopyFilter(): (userId: string, entry: MessageEntry) => MessageEntry[] {
  const ids = new Set<string>();
  const messages = new Set<string>();
  return (userId, entry) => {
    const { id = '', sessionId = '', content } = entry.message;
    const [idKey, messageKey] = [digest(20, userId, id), digest(20, userId, id, sessionId, content)];
    if (messages.has(messageKey)) return [];
    const isTaken = ids.has(idKey);
    messages.add(messageKey);
    ids.add(idKey);
    return [isTaken ? { ...entry, message: { ...entry.message, id: messageKey } } : entry];
  };
}
