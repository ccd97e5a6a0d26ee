import type { Span } from '../base/spans.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, WriteTransaction } from '../store/scope-context.ts';
import { sentencesOf } from '../text/sentences.ts';
import { stemsOf } from '../text/words.ts';
import { withdraw } from '../write/withdraw.ts';
import type { Call } from './call.ts';
import type { ChatState } from './chat-state.ts';
import { readTurn } from './records.ts';

/** How far back in a chat an edit is looked for. */
const MOST_TURNS_BACK = 200;
/** A call with no history may be a request for a title, so an opening message's edit must keep this share of its words. */
const SHARE_KEPT_OF_OPENING = 0.5;

/** False for a turn that simply goes on from the last, as nearly all do. */
export function mayBeEdit({ earlier, turn }: Call, { row, session, history, held, attempt }: ChatState): boolean {
  if (row) return row.content !== turn.text;
  if (!session?.latest || attempt || held || turn.isUnderWay || turn.followsTools) return false;
  const parent = history.at(-1);
  return earlier.length === 0 ? session.sendsHistory : parent !== undefined && parent.key !== session.latest;
}

/** Withdraws what the newest turn, which is not recorded yet, no longer says of the message that it takes the place of. */
export async function withdrawEditedAway(tx: WriteTransaction, call: Call, state: ChatState): Promise<void> {
  const { text } = call.turn;
  const row = state.row ?? (await editedMessage(tx, call, state));
  if (!row || call.turn.summary !== undefined) return;
  const isGone = ({ start, end }: Span): boolean => !text.includes(row.content.slice(start, end));
  const passage = { row, spans: sentencesOf(row.content).filter(isGone) };
  // Under its own id the old text is about to be erased, so only the replies that repeat it are left to mark.
  await withdraw(tx, [passage], call.context.settings, { onlyEchoes: row === state.row });
}

/** The message that stood in the newest turn's place, on the branch that the chat was last on. */
async function editedMessage(tx: ReadTransaction, call: Call, state: ChatState): Promise<MessageRow | undefined> {
  const parent = state.history.at(-1);
  const isOpening = call.earlier.length === 0;
  let turn = await readTurn(tx, state.session?.latest ?? '');
  for (let back = 0; turn?.parent !== undefined && turn.parent !== parent?.key && back < MOST_TURNS_BACK; back++) {
    turn = await readTurn(tx, turn.parent);
  }
  if (!turn || turn.parent !== parent?.key || turn.cue !== call.turn.cue) return undefined;
  const [row] = await tx.store.messagesById([turn.messageId]);
  return row && (!isOpening || areAlike(row.content, call.turn.text)) ? row : undefined;
}

function areAlike(before: string, after: string): boolean {
  const [old, fresh] = [new Set(stemsOf(before)), new Set(stemsOf(after))];
  return [...old].filter((term) => fresh.has(term)).length >= SHARE_KEPT_OF_OPENING * Math.max(old.size, fresh.size);
}
