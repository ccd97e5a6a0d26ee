import type { Echo } from '@verbatim-memory/core';
import type { ListedReply, PartTarget, Said } from '../../common/types.ts';
import type { Entry } from '../chat/journal.ts';
import { saidIn, toSaid, type User } from '../user.ts';
import { echoesAmong } from './echoes.ts';
import { findNamed } from './named.ts';
import { sourcesOf, sweep } from './sweep.ts';

/** All that one forget could erase. The dialog and the forget itself both work from this. */
export interface Plan {
  named: Said[];
  /** Oldest first. */
  replies: ListedReply[];
}

export async function planForgetting(user: User, target: PartTarget): Promise<Plan> {
  await sweep(user);
  const { messages: named, answers, echoes } = await findNamed(user, target);
  const replies = new Map<string, ListedReply>();
  for (const said of answers) replies.set(said.id, { ...said, link: 'answers', matched: [], isTicked: true });
  const addEcho = (said: Said, { matched, isSure }: Echo): void => {
    const listed = replies.get(said.id) ?? { ...said, link: isSure ? 'repeats' : 'shares', isTicked: isSure };
    replies.set(said.id, { ...listed, matched });
  };
  for (const echo of echoes) {
    const stored = await user.scope.get(echo.messageId);
    if (stored) addEcho(toSaid(stored), echo);
  }

  // The memory cannot know of the replies that only the journal holds.
  const unstored = user.journal.entries().filter(({ role, text }) => role === 'assistant' && text);
  const namedIds = new Set(named.map(({ id }) => id));
  const drewOnAny = (entry: Entry): boolean => sourcesOf(entry).some((id) => namedIds.has(id) || replies.has(id));
  const chats = new Set(named.map(({ chatId }) => chatId));
  const byModel = unstored.filter(
    (entry) => entry.byModel && !namedIds.has(entry.id) && (drewOnAny(entry) || chats.has(entry.chatId)),
  );
  const suspects = new Map(byModel.map((entry) => [entry.id, saidIn(entry)]));
  for (const echo of await echoesAmong([...suspects.values()], named)) {
    addEcho(suspects.get(echo.messageId) as Said, echo);
  }
  // The built-in responder's sources are exactly what it quoted.
  for (const entry of unstored.filter((each) => !each.byModel && !replies.has(each.id) && drewOnAny(each))) {
    const isTicked = sourcesOf(entry).some((id) => namedIds.has(id) || replies.get(id)?.isTicked);
    replies.set(entry.id, { ...saidIn(entry), link: 'quotes', matched: [], isTicked });
  }

  const others = [...replies.values()].filter(({ id }) => !namedIds.has(id));
  return { named, replies: others.sort((a, b) => a.createdAt - b.createdAt) };
}
