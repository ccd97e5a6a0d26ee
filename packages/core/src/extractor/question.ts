import { withDeadline } from '../base/deadline.ts';
import type { Extractor, ExtractorBatch, ExtractorMessage } from '../base/types/extractor.ts';
import { asTranscript } from '../block/door.ts';
import type { Target } from '../statements/ruling.ts';
import { statementId } from '../statements/statement-ref.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { knownTo } from './known.ts';
import { pasted, plainlyPasted, withGaps } from './pasted.ts';

/** What one call of the extractor is asked. */
export interface Question {
  rows: readonly MessageRow[];
  batch: ExtractorBatch;
  /** By the ids in the batch's `known`. */
  targets: ReadonlyMap<string, Target>;
}

const TURNS_BEFORE = 6;
/** Few enough that a small model keeps them apart, and that a failed call loses little. */
const MOST_A_CALL = { messages: 16, characters: 8000 };

export function toMessage({ role, content, createdAt, name, sessionId, origin }: MessageRow): ExtractorMessage {
  return {
    role,
    content,
    createdAt: new Date(createdAt),
    ...(name && { name }),
    ...(sessionId && { sessionId }),
    ...(origin && { origin }),
  };
}

export const isWanted = ({ batch }: Extractor, row: MessageRow): boolean => batch?.wants(toMessage(row)) ?? true;

/** How much of a call a message takes. What only may be a paste is not cut out, so it must have a call to itself. */
export function sizeOf(row: MessageRow): number {
  return pasted(row).length > plainlyPasted(row).length ? Number.POSITIVE_INFINITY : row.content.length;
}

/** The messages of each call, in the order given. */
export function inCalls<Item>({ batch }: Extractor, items: readonly Item[], size: (item: Item) => number): Item[][] {
  const calls: Item[][] = [];
  let characters = 0;
  for (const item of items) {
    const call = calls.at(-1);
    characters += size(item);
    if (batch && call && call.length < MOST_A_CALL.messages && characters <= MOST_A_CALL.characters) call.push(item);
    else {
      calls.push([item]);
      characters = size(item);
    }
  }
  return calls;
}

/** `unstored` are other messages of the same call of `remember`, oldest first. */
export async function questionOn(
  context: ScopeContext,
  rows: readonly MessageRow[],
  unstored: readonly MessageRow[] = [],
): Promise<Question> {
  const before = (row: MessageRow): MessageRow[] => unstored.filter((other) => comparePositions(other, row) < 0);
  const found = await knownTo(context, rows, before(rows[0] as MessageRow));
  const targets = new Map(found.map((target) => [statementId(target.row, target), target]));
  const known = [...targets].map(([id, { row, start, end }]) => ({
    id,
    quote: row.content.slice(start, end),
    createdAt: new Date(row.createdAt),
  }));
  const messages: ExtractorBatch['messages'] = [];
  for (const row of rows) {
    // One message's paste must not speak for another.
    const content = rows.length > 1 ? withGaps(row, pasted(row)) : row.content;
    messages.push({ ...toMessage(row), content, chat: await chatBefore(context, row, before(row)) });
  }
  return { rows, targets, batch: { messages, known, timeZone: context.settings.timeZone } };
}

async function chatBefore(context: ScopeContext, own: MessageRow, unstored: MessageRow[]): Promise<ExtractorMessage[]> {
  const { sessionId } = own;
  const stored = await context.read(async (tx) =>
    asTranscript(tx, await tx.store.page({ filter: { sessionId }, order: 'desc', after: own, limit: TURNS_BEFORE })),
  );
  return [...stored.map(({ row }) => row), ...unstored]
    .filter((row) => row.sessionId === sessionId && row.id !== own.id && row.origin === '' && /\S/.test(row.content))
    .sort(comparePositions)
    .slice(-TURNS_BEFORE)
    .map((row) => ({ ...toMessage(row), content: withGaps(row, pasted(row)) }));
}

/** For each message a list, whose items are not checked yet, or `null`. Throws if the extractor fails. */
export async function ask(
  extractor: Extractor,
  { batch }: Question,
  timeout: number,
  stop?: AbortSignal,
): Promise<(unknown[] | null)[]> {
  const { messages, ...context } = batch;
  const answers: unknown[] = await withDeadline(timeout, stop, (signal) =>
    extractor.batch
      ? extractor.batch.extract(batch, { signal })
      : Promise.all(messages.map(({ chat, ...message }) => extractor(message, { ...context, chat, signal }))),
  );
  if (answers.length === messages.length && answers.every((each) => each === null || Array.isArray(each)))
    return answers;
  throw new Error('it must return an array of { quote, category }');
}
