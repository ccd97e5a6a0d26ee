import type { Role } from '@verbatim-memory/core';
import { DAY_MS } from './chats.ts';
import { type History, type HistoryMessage, TURN_INTERVAL_MS, toHistory } from './history.ts';

/** The contents of `chat.json`. */
export type BeamChats = { turns: { id: number; role: Role; content: string; time_anchor?: string }[][] }[];
/** The contents of `probing_questions.json`, by kind. */
export type BeamQuestions = Record<string, { question: string; source_chat_ids?: unknown }[]>;

const EARLIEST = Date.UTC(2024, 0, 1);

export function readBeam(id: string, chats: BeamChats, probes: BeamQuestions): History {
  const messages: HistoryMessage[] = [];
  let startedAt = EARLIEST;
  for (const [chat, { turns: exchanges }] of chats.entries()) {
    const turns = exchanges.flat();
    const anchor = turns.find((turn) => turn.time_anchor)?.time_anchor ?? '';
    const anchoredAt = Date.parse(`${anchor.split('-').join(' ')} 09:00 UTC`);
    // Some chats have no date, or one before the chat that they follow.
    startedAt = anchoredAt > startedAt ? anchoredAt : startedAt + DAY_MS;
    for (const [place, turn] of turns.entries()) {
      const content = withoutArtefacts(turn.content);
      if (content.trim() === '') continue;
      const createdAt = startedAt + place * TURN_INTERVAL_MS;
      messages.push({ id: `m${turn.id}`, role: turn.role, content, createdAt, sessionId: `s${chat}` });
    }
  }
  const questions = Object.entries(probes).flatMap(([kind, asked]) =>
    asked.map(({ question, source_chat_ids }) => ({
      text: question,
      kind: kind.replaceAll('_', ' '),
      // The ids come as a list, or as lists nested under labels.
      evidence: numbersIn(source_chat_ids).map((cited) => `m${cited}`),
    })),
  );
  return toHistory(id, messages, questions);
}

/** The data set's generator left its own notes after "->->" on a last line, and some very long runs of spaces. */
function withoutArtefacts(content: string): string {
  const note = content.indexOf('->->', content.lastIndexOf('\n') + 1);
  return (note < 0 ? content : content.slice(0, note).trimEnd()).replace(/ {200,}/g, ' ');
}

function numbersIn(value: unknown): unknown[] {
  if (typeof value === 'number' || typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(numbersIn);
}
