import { digest } from '../base/digest.ts';
import type { RecalledMessage } from '../base/types/recall.ts';
import { asTranscript, toShownMessage } from '../block/door.ts';
import { defuse, GAP, sharedNote, speakerLabel } from '../block/render.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import type { RecordedBlock, RestoredBlock, SharedLine } from './records.ts';

// A forget in a shared scope cannot reach its readers' records. So a recorded block holds none of
// that scope's words, only where they were, and they are fetched again for every replay.

/** The block as it may be recorded. */
export function withoutSharedWords(block: RecordedBlock): RecordedBlock {
  const { sharedMessages = [], ...rest } = block;
  if (sharedMessages.length === 0) return rest;
  const lines: SharedLine[] = [];
  let text = '';
  let done = 0;
  for (const message of sharedMessages) {
    const { id, from = '', score, content, excerpt } = message;
    const place = placeOfLine(block.text, done, message);
    text += block.text.slice(done, place.start);
    lines.push({ from, id, score, at: text.length, notes: place.notes, pieces: piecesOf(excerpt, content) });
    done = place.end;
  }
  return { ...rest, text: text + block.text.slice(done), shared: { lines, digest: digest(block.text) } };
}

/** Stored text never starts a line, so the next line that starts with this label is this message's. */
function placeOfLine(
  text: string,
  after: number,
  message: RecalledMessage,
): { start: number; end: number; notes: string } {
  const opening = openingOf(message, message.from ?? '');
  const words = `: ${defuse(message.excerpt)}`;
  const start = text.indexOf(`\n${opening}`, after) + 1;
  const wordsAt = text.indexOf(`${words}\n`, start + opening.length);
  if (start === 0 || wordsAt < 0) throw new Error('A shared message is missing from its block.');
  return { start, end: wordsAt + words.length, notes: text.slice(start + opening.length, wordsAt) };
}

function openingOf(
  { role, name = '', origin }: Pick<RecalledMessage, 'role' | 'name' | 'origin'>,
  from: string,
): string {
  return speakerLabel({ role, name, origin }) + sharedNote(from);
}

/** The excerpt's words as places in the message, with the gap marks and spaces between them as they are. */
function piecesOf(excerpt: string, content: string): SharedLine['pieces'] {
  return excerpt.split(new RegExp(`( ?${GAP} ?)`)).map((piece, place) => {
    const isGap = place % 2 === 1;
    const start = content.indexOf(piece);
    return isGap ? piece : [start, start + piece.length];
  });
}

/**
 * By their digests, these recorded blocks made whole again. One is `undefined` if any of its words
 * has been forgotten, edited or withdrawn since, or if their scope is no longer shared.
 */
export async function withSharedWords(
  context: ScopeContext,
  blocks: readonly RecordedBlock[],
): Promise<Map<string, RestoredBlock | undefined>> {
  const cut = blocks.flatMap(({ text, shared }) => (shared ? { text, ...shared } : []));
  const stored = await readMessages(
    context,
    cut.flatMap(({ lines }) => lines),
  );
  return new Map(
    cut.map((block) => {
      const restored = restore(block, stored);
      return [block.digest, restored && digest(restored.text) === block.digest ? restored : undefined];
    }),
  );
}

function restore(block: { text: string; lines: SharedLine[] }, stored: SharedMessage[]): RestoredBlock | undefined {
  const sharedMessages: RecalledMessage[] = [];
  let text = '';
  let done = 0;
  for (const { from, id, score, at, notes, pieces } of block.lines) {
    const message = stored.find((each) => each.from === from && each.id === id);
    if (!message) return undefined;
    const excerpt = pieces
      .map((piece) => (typeof piece === 'string' ? piece : message.content.slice(...piece)))
      .join('');
    text += `${block.text.slice(done, at)}${openingOf(message, from)}${notes}: ${defuse(excerpt)}`;
    done = at;
    sharedMessages.push({ ...message, excerpt, score });
  }
  return { text: text + block.text.slice(done), sharedMessages };
}

type SharedMessage = Omit<RecalledMessage, 'excerpt' | 'score'>;

async function readMessages(context: ScopeContext, lines: readonly SharedLine[]): Promise<SharedMessage[]> {
  const messages: SharedMessage[] = [];
  for (const { label, context: scope } of context.shared) {
    const ids = lines.filter(({ from }) => from === label).map(({ id }) => id);
    if (ids.length === 0) continue;
    const stored = await scope.read(async (tx) => asTranscript(tx, await tx.store.messagesById(ids)));
    messages.push(...stored.map((message) => ({ ...toShownMessage(message), from: label })));
  }
  return messages;
}
