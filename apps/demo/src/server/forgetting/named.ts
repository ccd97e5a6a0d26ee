import type { Echo } from '@verbatim-memory/core';
import type { PartTarget, Said } from '../../common/types.ts';
import { readTranscript, type Turn } from '../chat/transcript.ts';
import { Refusal } from '../http/refusal.ts';
import { findLine } from '../profile/lines.ts';
import { saidIn, toSaid, type User } from '../user.ts';

/** What a person asked to have forgotten. */
export interface Named {
  /** For a statement, its message with only those words as the text. */
  messages: Said[];
  /** What the assistant said next, up to the person's next turn. */
  answers: Said[];
  /** The replies in the memory that repeat it. */
  echoes: Echo[];
}

export async function findNamed(user: User, target: PartTarget): Promise<Named> {
  const { scope } = user;
  if (target.kind === 'chat') {
    const turns = (await readTranscript(user, target.id)).filter(hasWords);
    const storedIds = turns.filter(({ isStored }) => isStored).map(({ id }) => id);
    return { messages: turns.map(saidIn), answers: [], echoes: await scope.echoes(storedIds) };
  }
  if (target.kind === 'statement') {
    const { message, statement } = await findLine(scope, target);
    const isAllOfIt = !/[\p{L}\p{N}]/u.test(message.content.replace(statement.quote, ''));
    return {
      messages: [{ ...toSaid(message), text: statement.quote }],
      answers: isAllOfIt ? await answersTo(user, toSaid(message)) : [],
      echoes: await scope.echoes({ statement: statement.id }),
    };
  }
  const stored = await scope.get(target.id);
  const entry = user.journal.get(target.id);
  const said = stored ? toSaid(stored) : entry?.text !== undefined && saidIn(entry);
  if (!said) throw new Refusal(404, 'There is no such message. It may be forgotten already.');
  return { messages: [said], answers: await answersTo(user, said), echoes: stored ? await scope.echoes(said.id) : [] };
}

async function answersTo(user: User, { id, role, chatId }: Said): Promise<Said[]> {
  if (role !== 'user' || chatId === undefined) return [];
  const turns = await readTranscript(user, chatId);
  const later = turns.slice(turns.findIndex((turn) => turn.id === id) + 1);
  const nextAsked = later.findIndex((turn) => turn.role === 'user');
  // Two tabs can write to one chat, so the journal's word on what a reply answers comes before its place.
  const isAnswer = ({ answers }: Turn, place: number): boolean =>
    answers === undefined ? nextAsked < 0 || place < nextAsked : answers === id;
  return later.filter(isAnswer).filter(hasWords).map(saidIn);
}

function hasWords({ text }: Turn): boolean {
  return text !== '';
}
