import { digest } from '../../base/digest.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { DroppedChat, ScopeState } from '../../store/scope-context.ts';
import { wordsOf } from '../../text/words.ts';

/** "Yes", "commit it" and a bare link do not say what the work was. */
const FEWEST_WORDS = 4;
const CHARACTERS_SAMPLED = 400;
/** The scope's state is read with every transaction, so only the latest projects are in it. */
const MOST_PROJECTS = 30;

export const isChat = (row: MessageRow): boolean => row.sessionId !== '' && row.origin === '';

export function namesWork({ content }: MessageRow): boolean {
  const words = wordsOf(content, 0, Math.min(content.length, CHARACTERS_SAMPLED));
  return (
    words.filter(({ terms, spelling }) => terms.length > 0 && spelling.wordClass !== 'code').length >= FEWEST_WORDS
  );
}

export const droppedChatIn = (state: ScopeState, project: string): DroppedChat | undefined =>
  state.droppedChats?.[digest(project)];

/** Without this, the brief would take the last words that were kept for the last that were said. No word is noted. */
export function noteDropped(state: ScopeState, row: MessageRow): void {
  if (row.project === '' || !isChat(row)) return;
  const [, saidAt = 0, askedAt = 0] = droppedChatIn(state, row.project) ?? [];
  if (row.createdAt < saidAt) return;
  const isRequest = row.role === 'user' && namesWork(row);
  const chat: DroppedChat = [digest(row.sessionId), row.createdAt, isRequest ? row.createdAt : askedAt];
  const chats = Object.entries({ ...state.droppedChats, [digest(row.project)]: chat });
  state.droppedChats = Object.fromEntries(chats.sort((a, b) => b[1][1] - a[1][1]).slice(0, MOST_PROJECTS));
}
