import type { Scope } from '@verbatim-memory/core';
import type { ForgetTarget, Said } from '../../common/types.ts';
import type { Entry } from '../chat/journal.ts';
import { readTranscript } from '../chat/transcript.ts';
import { Refusal } from '../http/refusal.ts';
import { toSaid, type User } from '../user.ts';
import { echoesAmong, storedEchoes } from './echoes.ts';
import { sourcesOf, sweep } from './sweep.ts';

export type ForgetRequest = Exclude<ForgetTarget, { kind: 'everything' }> & {
  /** Leaves the replies in the memory that repeat the target and do not answer it. */
  keepEchoes?: boolean;
};

/** All that one forget erases. The dialog and the forget itself both work from this. */
export interface Plan {
  /** The message, or the chat's messages. */
  named: Said[];
  /** Their own answers, and the replies anywhere that repeat them. */
  replies: Said[];
  /** Those of the two lists that the memory holds. The journal holds the rest. */
  storedIds: string[];
  /** Whether `keepEchoes` would keep any of the replies. */
  hasEchoes: boolean;
  /** Replies in the journal that were given some of this, and repeat none of it. */
  spared: Entry[];
}

export async function planForgetting(user: User, request: ForgetRequest): Promise<Plan> {
  const { scope, journal } = user;
  await sweep(user);
  const named = await findNamed(user, request);
  const namedIds = new Set(idsOf(named));
  const entries = journal.entries();
  const answers = entries.filter(({ answers }) => answers !== undefined && namedIds.has(answers));

  const storedNamed = await storedAmong(scope, idsOf(named));
  const certain = new Set([...idsOf(storedNamed), ...idsOf(answers)]);
  const echoIds = request.keepEchoes ? [] : await storedEchoes(scope, storedNamed);
  const stored = await storedAmong(scope, [...certain, ...echoIds]);

  const goneIds = new Set([...namedIds, ...idsOf(answers), ...idsOf(stored)]);
  const { repeating, spared } = await sortJournaled(entries, named, goneIds);
  const journaled = [...answers, ...repeating].filter(({ text }) => text).map(saidIn);
  const replies = [...stored, ...journaled].filter(({ id }) => !namedIds.has(id));
  return {
    named,
    replies: replies.sort((a, b) => a.createdAt - b.createdAt),
    storedIds: idsOf(stored),
    hasEchoes: echoIds.some((id) => !certain.has(id)),
    spared,
  };
}

/** Of the replies that only the journal holds and that saw what is to go, which repeat it. */
async function sortJournaled(
  entries: readonly Entry[],
  named: readonly Said[],
  goneIds: ReadonlySet<string>,
): Promise<{ repeating: Entry[]; spared: Entry[] }> {
  const chats = new Set(named.map(({ chatId }) => chatId));
  const suspects = entries.filter((entry) => {
    const wasGivenIt = sourcesOf(entry).some((id) => goneIds.has(id));
    const hadItInChat = entry.byModel === true && chats.has(entry.chatId);
    return (wasGivenIt || hadItInChat) && entry.text && !goneIds.has(entry.id);
  });
  const byModel = suspects.filter((entry) => entry.byModel);
  const echoIds = await echoesAmong(byModel.map(saidIn), named);
  // The built-in responder's sources are exactly what it quoted, so none of its replies is spared.
  const spared = byModel.filter(({ id }) => !echoIds.has(id));
  return { repeating: suspects.filter((entry) => !spared.includes(entry)), spared };
}

async function findNamed(user: User, { kind, id }: ForgetRequest): Promise<Said[]> {
  if (kind === 'chat') return (await readTranscript(user, id)).filter(({ text }) => text !== '').map(saidIn);
  const stored = await user.scope.get(id);
  if (stored) return [toSaid(stored)];
  const entry = user.journal.get(id);
  if (entry?.text === undefined) throw new Refusal(404, 'There is no such message. It may be forgotten already.');
  return [saidIn(entry)];
}

async function storedAmong(scope: Scope, ids: readonly string[]): Promise<Said[]> {
  const messages = await Promise.all([...new Set(ids)].map((id) => scope.get(id)));
  return messages.flatMap((message) => (message ? toSaid(message) : []));
}

function idsOf(messages: readonly { id: string }[]): string[] {
  return messages.map(({ id }) => id);
}

function saidIn({ id, role, text = '', createdAt, chatId, project, pinned }: Entry | Said): Said {
  return { id, role, text, createdAt, chatId, project, pinned };
}
