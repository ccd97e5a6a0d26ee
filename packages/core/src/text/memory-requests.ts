import { AFTER_MEMORY, ASKING_TO, BEFORE_ORDERS, MEMORY_REQUESTS } from './english/memory-requests.ts';
import { type FoundPhrase, Phrases } from './phrases.ts';
import type { Sentence } from './reading.ts';
import type { Word } from './words.ts';

/** "Remember that…" gives a fact to keep. "Remember to…" may only be a step of the task in hand. */
export type MemoryRequest = 'fact' | 'task';

const REQUESTS = new Phrases(MEMORY_REQUESTS);
const ASKING = new Phrases(ASKING_TO);

/** What the sentence tells its reader to remember. "Do you remember…?" and "I remember…" tell nothing. */
export function memoryRequestIn(text: string, { words }: Pick<Sentence, 'words'>): MemoryRequest | undefined {
  const phrases = REQUESTS.in(words);
  for (const [place, phrase] of phrases.entries()) {
    if (!isOrder(words, phrase.at)) continue;
    if (phrase.kind === 'store' && phrases.slice(place).some((later) => namesMemory(words, later))) return 'fact';
    if (phrase.kind !== 'keep') continue;
    const next = phrase.at + phrase.length;
    const reminisces = REQUESTS.at(words, next)?.kind === 'reminiscence' && !isAfterMark(words, next);
    const asks = text.charAt((words[next - 1] as Word).end) === '?';
    if (!reminisces && !asks) return words[next]?.spelling.text === 'to' ? 'task' : 'fact';
  }
  return undefined;
}

/** More than one space lies before this word. */
function isAfterMark(words: readonly Word[], at: number): boolean {
  return (words[at]?.start ?? Infinity) - (words[at - 1]?.end ?? -Infinity) > 1;
}

function isOrder(words: readonly Word[], at: number): boolean {
  if (isAfterMark(words, at) || BEFORE_ORDERS.has((words[at - 1] as Word).spelling.text)) return true;
  return [2, 3].some((length) => ASKING.at(words, at - length)?.length === length);
}

function namesMemory(words: readonly Word[], { kind, at, length }: FoundPhrase<string>): boolean {
  const next = at + length;
  return kind === 'memory' && (isAfterMark(words, next) || AFTER_MEMORY.has((words[next] as Word).spelling.text));
}
