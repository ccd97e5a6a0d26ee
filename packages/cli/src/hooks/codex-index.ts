import { digest } from '@verbatim-memory/import/internal/digest';
import { withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { speechIn, spokenText } from '@verbatim-memory/import/internal/transcripts/codex-speech';
import { parseObject } from './event.ts';
import type { TranscriptFile } from './transcript-file.ts';

/** Where a Codex transcript has its headers, settings and speech, as far as that has been looked for. */
export interface SpeechIndex {
  lines: IndexedLine[];
  upTo: number;
}

/** `key` is a hash of the words said, or `SETTING`. A header has none. */
type IndexedLine = [start: number, end: number, key?: string];

const SETTING = 'setting';
/** Most of a Codex transcript is its tools' lines, which say so near their start. */
const TOOL_LINE = /^.{0,120}"payload":\{"type":"(?:(?:function|custom_tool)_call(?:_output)?|reasoning|token_count)"/;

const keyOfWords = (text: string): string => digest(8, withoutSpaces(text));

function* indexedLines(file: TranscriptFile, from: number, to: number): Generator<IndexedLine> {
  for (const { start, end, text = '' } of file.lines(from)) {
    if (start >= to) break;
    const record = TOOL_LINE.test(text) ? undefined : parseObject(text);
    const speech = record && speechIn(record);
    if (speech) yield [start, end, keyOfWords(spokenText(speech))];
    else if (record?.type === 'turn_context') yield [start, end, SETTING];
    else if (record && (start === 0 || record.type === 'session_meta')) yield [start, end];
  }
}

export function indexUpTo(file: TranscriptFile, offset: number, known: SpeechIndex | undefined): SpeechIndex {
  const { lines, upTo } = known && known.upTo <= offset ? known : { lines: [], upTo: 0 };
  return { lines: [...lines, ...indexedLines(file, upTo, offset)], upTo: offset };
}

/**
 * The earlier lines that the rest of the transcript depends on. A message's id counts those before it that had its
 * words. The latest setting gives its folder, and the latest speech its time if it has none.
 */
export function linesToReadAgain(file: TranscriptFile, { lines, upTo }: SpeechIndex, lastReply: string): IndexedLine[] {
  if (lines.length === 0) return [];
  const coming = new Set([keyOfWords(spokenText({ channel: 'model', role: 'assistant', texts: [lastReply] }))]);
  for (const [, , key] of indexedLines(file, upTo, file.size))
    if (key !== undefined && key !== SETTING) coming.add(key);
  const latest = [true, false].map((isSetting) => lines.findLast(([, , key]) => (key === SETTING) === isSetting));
  return lines.filter((line) => line[2] === undefined || coming.has(line[2]) || latest.includes(line));
}
