import { loadPairs } from '../changes/pairs.ts';
import { readExamples } from '../classifier/examples.ts';
import type { Person } from '../datasets/chats.ts';
import type { History } from '../datasets/history.ts';
import { loadLongMemEval } from '../datasets/load.ts';
import { loadCodingHistories, loadRealMem } from '../datasets/load-chats.ts';
import { type Related, readRelated } from './related.ts';
import { sampleSentences } from './sentences.ts';

/** What the two sides of one chat said. */
export interface Sides {
  user: string[];
  assistant: string[];
}

/** All that the table is fitted on. The licence of each source allows that. */
export interface Corpus {
  /** For the teacher to embed. */
  sentences: string[];
  /** Sentences of one chat are about related things. */
  chats: Sides[];
  related: Related[];
}

const SENTENCES_A_SIDE = 40;

export async function loadCorpus(folder: string | undefined): Promise<Corpus> {
  const { histories } = loadLongMemEval(folder);
  if (histories.length === 0) throw new Error(`Found no longmemeval_s.json under ${folder}.`);
  const sources = [
    { chats: distinctChats(histories), users: 60_000, assistants: 50_000 },
    { chats: loadRealMem(folder).flatMap(chatsOf), users: 8000, assistants: 8000 },
    { chats: (await loadCodingHistories(folder)).flatMap(chatsOf), users: 6000, assistants: 14_000 },
  ];
  const sampled = sources.flatMap(({ chats, users, assistants }) => [
    ...sampleSentences(
      chats.flatMap(({ user }) => user),
      users,
    ),
    ...sampleSentences(
      chats.flatMap(({ assistant }) => assistant),
      assistants,
    ),
  ]);
  const related = readRelated();
  const own = [
    ...related.flatMap(({ asking, answering }) => [...asking, ...answering]),
    ...readExamples().map(({ text }) => text),
    ...loadPairs('training').flatMap(({ earlier, later }) => [earlier, later]),
  ];
  const chats = sources
    .flatMap((source) => source.chats)
    .map(({ user, assistant }) => ({
      user: sampleSentences(user, SENTENCES_A_SIDE),
      assistant: sampleSentences(assistant, SENTENCES_A_SIDE),
    }))
    .filter(({ user, assistant }) => user.length > 1 && assistant.length > 0);
  return { sentences: [...new Set([...sampled, ...own])], chats, related };
}

function chatsOf({ chats }: Person): Sides[] {
  return chats.map(({ turns }) => ({
    user: turns.map(({ user }) => user),
    assistant: turns.map(({ reply }) => reply),
  }));
}

/** LongMemEval uses one chat in many histories. */
function distinctChats(histories: readonly History[]): Sides[] {
  const chats = histories.flatMap(({ messages }) => [...Map.groupBy(messages, ({ sessionId }) => sessionId).values()]);
  const byOpening = new Map(chats.map((messages) => [messages[0]?.content, messages]));
  return Array.from(byOpening.values(), (messages) => ({
    user: messages.filter(({ role }) => role === 'user').map(({ content }) => content),
    assistant: messages.filter(({ role }) => role !== 'user').map(({ content }) => content),
  }));
}
