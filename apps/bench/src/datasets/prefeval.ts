import { type ChatTurn, exchangesIn } from './chats.ts';

/** One entry of a topic's file of persona-driven preferences. */
export interface PrefEvalItem {
  preference: string;
  question: string;
  conversation: Record<string, { user?: string; assistant?: string }>;
}

/** The contents of the file of real people's chats that PrefEval uses as filler. */
export type PrefEvalStrangers = { conversation: { role: string; content: string }[] }[];

/** A chat in which the user lets a preference slip, and a later request that it bears on. */
export interface Preference {
  turns: ChatTurn[];
  /** The user's sentence that tells the preference. `undefined` where the chat only hints at it. */
  sentence: string | undefined;
  request: string;
}

/** A sentence tells a preference if it has this share of the longer words in the authors' wording of it. */
const TELLING_SHARE = 0.5;

export function readPreference({ preference, question, conversation }: PrefEvalItem): Preference {
  const turns = Object.values(conversation).flatMap(({ user, assistant }) =>
    user && assistant ? { user, reply: assistant, needs: [] } : [],
  );
  // The labels must not move when the product's own reading of text does, so plain patterns make them.
  const sentences = turns.flatMap(({ user }) => user.split(/(?<=[.!?])\s+/));
  const wanted = longWords(preference);
  const shares = sentences.map((sentence) => {
    const shared = [...longWords(sentence)].filter((word) => wanted.has(word));
    return shared.length / wanted.size;
  });
  const best = Math.max(...shares);
  const sentence = best >= TELLING_SHARE ? sentences[shares.indexOf(best)] : undefined;
  return { turns, sentence, request: question };
}

/** The turns of each chat. None needs anything from another. */
export function readStrangers(chats: PrefEvalStrangers): ChatTurn[][] {
  return chats.map(({ conversation }) =>
    exchangesIn(conversation, ({ role }) => role === 'user').map(({ user, reply }) => ({ user, reply, needs: [] })),
  );
}

function longWords(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}{4,}/gu));
}
