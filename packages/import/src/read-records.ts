import type { ExportRecord } from '@verbatim-memory/core';
import { describeError, isRecord } from '@verbatim-memory/core/internal';
import { readDate } from './dates.ts';
import { quote } from './describe.ts';
import type { Entry, FormatName } from './entry.ts';
import { ExportCount } from './export-count.ts';
import type { JsonRecord, Position } from './json/json-record.ts';
import { withinDepth } from './json/nesting.ts';
import { Omissions } from './omissions.ts';
import { chatGpt } from './transcripts/chatgpt.ts';
import { adviceOnManifest, claudeAi } from './transcripts/claude-ai.ts';
import { claudeCode } from './transcripts/claude-code.ts';
import { codex } from './transcripts/codex.ts';
import { acceptingConverted } from './transcripts/converted.ts';
import { cursor } from './transcripts/cursor.ts';
import { gemini } from './transcripts/gemini.ts';
import { mem0 } from './transcripts/mem0.ts';
import { openWebUi } from './transcripts/open-webui.ts';
import { isBlank } from './transcripts/parts.ts';
import { plain } from './transcripts/plain.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat } from './transcripts/reader.ts';

type JsonFormatName = Exclude<FormatName, 'markdown' | 'memories' | 'specstory'>;
type Reading = Pick<ReaderContext, 'dates' | 'file'>;

/** The loosest come last. */
const TRANSCRIPTS: Record<Exclude<JsonFormatName, 'verbatim'>, TranscriptFormat> = {
  codex,
  gemini,
  cursor,
  chatgpt: chatGpt,
  'claude-ai': claudeAi,
  'open-webui': openWebUi,
  'claude-code': acceptingConverted(claudeCode),
  plain,
  mem0,
};

/** The formats whose files an agent appends to. */
const GROWING = new Set<FormatName>(['claude-code', 'codex', 'gemini', 'cursor']);

/** How much of a file may go by before one record shows its format. */
const LOOKAHEAD_RECORDS = 1000;
const LOOKAHEAD_SIZE = 32 * 1024 * 1024;

export async function* readRecords(
  records: AsyncIterable<JsonRecord>,
  options: Reading & { format?: JsonFormatName | undefined; isDiscovered: boolean },
): AsyncGenerator<Entry> {
  const waiting: JsonRecord[] = [];
  let waitingSize = 0;
  let reader: EntryReader | undefined;

  for await (const parsed of records) {
    const record = withinDepth(parsed);
    waiting.push(record);
    if (!reader) {
      const advice = 'value' in record && isRecord(record.value) ? adviceOnManifest(record.value) : undefined;
      if (advice !== undefined) {
        yield { kind: options.isDiscovered ? 'warning' : 'problem', text: advice };
        return;
      }
      const format = options.format ?? formatOf(record);
      if (format === undefined) {
        waitingSize += 'size' in record ? record.size : 0;
        if (waiting.length >= LOOKAHEAD_RECORDS || waitingSize > LOOKAHEAD_SIZE) break;
        continue;
      }
      yield { kind: 'format', format };
      reader = createEntryReader(format, options);
    }
    for (const next of waiting.splice(0)) yield* reader.read(next);
  }

  if (reader) yield* reader.end();
  else if (waiting.length > 0) yield whyUnread(waiting);
}

/** A file whose format never showed may be of a known one all the same, but cut off or too large. */
function whyUnread(records: JsonRecord[]): Entry {
  const fault = records.find((record) => 'problem' in record);
  if (fault?.cause === undefined) return { kind: 'unknown', syntaxError: fault };
  return { kind: 'problem', at: positionOf(fault), text: fault.problem };
}

function positionOf({ line, item }: Position): Position {
  return item === undefined ? { line } : { line, item };
}

function formatOf(record: JsonRecord): JsonFormatName | undefined {
  if (!('value' in record) || !isRecord(record.value)) return undefined;
  const { value } = record;
  if (value.type === 'header' && value.format === 'verbatim') return 'verbatim';
  return (Object.keys(TRANSCRIPTS) as (keyof typeof TRANSCRIPTS)[]).find((name) => TRANSCRIPTS[name].recognises(value));
}

interface EntryReader {
  read(record: JsonRecord): Entry[];
  end(): Entry[];
}

function createEntryReader(format: JsonFormatName, { dates, file }: Reading): EntryReader {
  let at: Position = { line: 1 };
  const problems: Entry[] = [];
  const report = (text: string): void => void problems.push({ kind: 'problem', at, text });
  const exported = new ExportCount();
  const omissions = new Omissions();
  const omit = omissions.add.bind(omissions);
  const readTime = (value: unknown): number | undefined => (isBlank(value) ? undefined : readDate(value, dates));
  const context = { dates, file, readTime, report, omit };
  const transcript = format === 'verbatim' ? undefined : TRANSCRIPTS[format].createReader(context);

  function messageEntries(messages: ReadMessage[]): Entry[] {
    return messages.flatMap(({ userId, hasOwnId, plainIds, ...whole }) =>
      omissions
        .publicPartOf(whole)
        .map((message): Entry => ({ kind: 'message', at, message, userId, hasOwnId, plainIds })),
    );
  }

  function entriesOf(record: JsonRecord): Entry[] {
    if ('problem' in record) {
      exported.addUnreadable();
      // An agent that is still running may be halfway through a line.
      if (record.cause !== 'cutOff' || !GROWING.has(format)) throw new Error(record.problem);
      return [{ kind: 'warning', at, text: 'the last line is incomplete; import again once the agent has finished' }];
    }
    const { value } = record;
    if (!isRecord(value)) throw new Error(`expected a JSON object, not ${quote(value)}`);
    if (transcript) return messageEntries(transcript.read(value));
    exported.add(value as ExportRecord);
    return [{ kind: 'record', at, record: value as ExportRecord }];
  }

  return {
    read(record) {
      at = positionOf(record);
      try {
        return entriesOf(record).concat(problems.splice(0));
      } catch (error) {
        report(describeError(error));
        return problems.splice(0);
      }
    },
    end() {
      const held = messageEntries(transcript?.end() ?? []);
      const shortfall = exported.shortfall();
      if (shortfall !== undefined) problems.push({ kind: 'problem', text: shortfall });
      return [...held, ...problems, ...omissions.entries()];
    },
  };
}
