import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Role } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { createProjectFinder } from '../project.ts';
import { geminiTurn } from './gemini-speech.ts';
import { keyword, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat, TranscriptReader } from './reader.ts';
import { createTurnIdMaker, hashOf } from './turn-ids.ts';

interface Step {
  role: Role;
  content: string;
  createdAt: number | undefined;
  /** The ids that its records get when the file is read as plain JSON. */
  plainIds: string[];
  isRewound: boolean;
}

/** What Gemini CLI puts in both mouths when it compresses a chat. */
const SUMMARY = /<\/state_snapshot>\s*$/;
const THANKS = /^Got it\. Thanks for the (?:additional )?context!$/;

/** Any other id could be some other file's. */
const UUID = /^[\da-f-]{36}$/i;

/** A header, and then messages and changes to them, one a line. Older files are one object that holds the messages. */
export const gemini: TranscriptFormat = {
  recognises: isHeader,
  createReader: (context) => new GeminiReader(context),
};

function isHeader(record: Record<string, unknown>): boolean {
  return 'sessionId' in record && 'projectHash' in record;
}

/** A later line may rewrite any message or take it back, so nothing is given before the end. */
class GeminiReader implements TranscriptReader {
  readonly #context: ReaderContext;
  readonly #steps = new Map<unknown, Step>();
  /** The steps that no rewind has taken back, in order. */
  readonly #standing: Step[] = [];
  readonly #hashes = new Set<string>();
  #sessionId = '';
  #isSubagent = false;
  /** From a compression's summary to the next change, the lines may repeat earlier ones under new ids. */
  #isRepeating = false;

  constructor(context: ReaderContext) {
    this.#context = context;
  }

  read(record: Record<string, unknown>): ReadMessage[] {
    if ('$set' in record || '$patch' in record) this.#isRepeating = false;
    else this.#isRepeating ||= isSummary(record);

    if (isHeader(record)) {
      this.#sessionId = optionalLabel(record.sessionId) ?? '';
      this.#isSubagent = keyword(record.kind) === 'subagent';
      this.#takeEach(recordsIn(record.messages));
    } else if (isRecord(record.$set))
      this.#takeEach(recordsIn(record.$set.messages).filter((each) => this.#isNews(each)));
    else if ('$rewindTo' in record) this.#rewindTo(this.#steps.get(record.$rewindTo));
    else if (!this.#isRepeating || this.#isNews(record)) this.#take(record);
    return [];
  }

  end(): ReadMessage[] {
    const sessionId = this.#sessionId;
    const folder = projectFolderOf(this.#context.file.name);
    const project = folder === undefined ? undefined : createProjectFinder()(folder);
    const makeId = createTurnIdMaker('gemini');
    return withWholeReplies([...this.#steps.values()]).flatMap(({ isRewound, ...step }) => {
      // The hooks counted what was later taken back, so it is numbered too.
      const id = makeId(sessionId, hashOf(step));
      if (isRewound) this.#context.omit('branch');
      else if (folder !== undefined && project === undefined) this.#context.omit('optedOut');
      else return { ...step, id, sessionId: sessionId || undefined, project };
      return [];
    });
  }

  #takeEach(records: Record<string, unknown>[]): void {
    readEach(records, this.#context, (record) => {
      this.#take(record);
      return [];
    });
  }

  #take(record: Record<string, unknown>): void {
    const turn = this.#isSubagent ? undefined : geminiTurn(record);
    const id = optionalLabel(record.id);
    const known = this.#steps.get(id);
    if (!known && !turn?.content) this.#context.omit('clutter');
    if (!turn) return;
    this.#hashes.add(hashOf(turn));
    if (known) {
      known.content = turn.content;
      return;
    }
    const plainIds = id === undefined || !UUID.test(id) ? [] : [id, `${this.#sessionId}:${id}`];
    const step = { ...turn, createdAt: this.#context.readTime(record.timestamp), plainIds, isRewound: false };
    this.#steps.set(id ?? step, step);
    this.#standing.push(step);
  }

  /** For a message of a history that is being written out again. */
  #isNews(record: Record<string, unknown>): boolean {
    const turn = geminiTurn(record);
    if (!turn || this.#steps.has(record.id) || this.#hashes.has(hashOf(turn))) return false;
    return !isSummary(record) && !THANKS.test(turn.content);
  }

  #rewindTo(first: Step | undefined): void {
    while (first && !first.isRewound) (this.#standing.pop() ?? first).isRewound = true;
  }
}

function isSummary({ type, content }: Record<string, unknown>): boolean {
  return type === 'user' && SUMMARY.test(textsOf([content].flat()).join(''));
}

function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** A hook gets all that the model said between two prompts as one reply. */
function withWholeReplies(steps: Step[]): Step[] {
  const turns: Step[] = [];
  for (const step of steps.filter(({ content }) => content !== '')) {
    const last = turns.at(-1);
    if (step.role === 'assistant' && last?.role === 'assistant' && step.isRewound === last.isRewound) {
      last.content += `\n\n${step.content}`;
      last.plainIds.push(...step.plainIds);
    } else turns.push(step);
  }
  return turns;
}

/** Gemini CLI names a project's folder in a file beside its `chats`. */
function projectFolderOf(chatFile: string): string | undefined {
  if (!/(^|[/\\])session-[^/\\]*$/.test(chatFile)) return undefined;
  try {
    return readFileSync(join(dirname(chatFile), '..', '.project_root'), 'utf8').trim() || undefined;
  } catch {
    return undefined;
  }
}
