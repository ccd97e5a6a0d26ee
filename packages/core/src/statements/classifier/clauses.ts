import { hashPair, hashText } from '../../text/characters/hash.ts';
import type { Clause } from '../../text/clauses.ts';
import { handsOverSpeech } from '../../text/introductions.ts';
import { readingOf } from '../../text/message-reading.ts';
import type { Sentence } from '../../text/reading.ts';
import type { Source } from '../../text/sources.ts';
import { patternOf } from '../../text/spelling.ts';
import { UNSPACED, type Word } from '../../text/words.ts';
import {
  emitFeatures,
  emitUserFeatures,
  emitUsersWord,
  type FeatureSink,
  type Voice,
  type WordEmitter,
} from './features.ts';
import { emitNeighbours } from './neighbours.ts';
import { isAbroad } from './pieces.ts';
import { Setting } from './setting.ts';

/** A `note` is a user's text that is their own throughout, whatever its headings and steps. */
export type Speaker = Voice | 'note';

/** `emitWord` may stand in for `emitUsersWord`. */
export type Emitter = (emit: FeatureSink, emitWord?: WordEmitter) => void;

export type Message = { readonly content: string };

/** What a user retells may be about them, as in "my doctor says I'm anaemic". Others' words state nothing. */
const SPOKEN: ReadonlySet<Source> = new Set(['own', 'reported']);
const WRITTEN: ReadonlySet<Source> = new Set([...SPOKEN, 'document', 'plan'] as const);

const WHOLE = hashText('<whole>');
const BREAK = /[:：\n.?]/;
const COMMA = /[,;，、；]/;
const SHORTEST_PART = { words: 4, characters: 5 };

/** Calls `visit` for each clause that can state something, with a function that emits all its features. */
export function visitClauses(
  message: Message,
  speaker: Speaker,
  visit: (clause: Clause, emitAll: Emitter, sentence: Sentence) => void,
): void {
  const { content } = message;
  const voice = speaker === 'note' ? 'user' : speaker;
  const sources = speaker === 'user' ? SPOKEN : WRITTEN;
  const setting = voice === 'user' ? new Setting(message) : undefined;
  const sentences = [...readingOf(message)];
  const words = setting ? sentences.flatMap(({ clauses }) => clauses).flatMap((clause) => clause.words) : [];
  let next = 0;
  for (const sentence of sentences) {
    const around = setting?.of(sentence);
    for (const clause of sentence.clauses.flatMap((each) => partsOf(content, each))) {
      const place = next;
      next += clause.words.length;
      if (!sources.has(clause.source) || (around && handsOverSpeech(content, clause))) continue;
      const emitAll: Emitter = (emit, emitWord = emitUsersWord) => {
        emitFeatures(content, clause, voice, emit, around && emitWord);
        if (!around) return;
        emitUserFeatures(clause, around, emit);
        emitNeighbours(words, place, clause, emit);
      };
      visit(clause, emitAll, sentence);
    }
  }
}

/** In words. A longer message is about several things. */
const LONGEST_WHOLE = 70;

/**
 * Emits the features of these clauses of a user's short message as if they were one, unless there are too many. Each
 * of "the scan was today" and "there was no heartbeat" says little by itself.
 */
export function wholeOf({ content }: Message, clauses: readonly Clause[]): Emitter | undefined {
  const words = clauses.flatMap((clause) => clause.words);
  const [first, last] = [clauses[0], clauses.at(-1)];
  if (!first || !last || words.length > LONGEST_WHOLE) return undefined;
  const whole = { ...first, end: last.end, words, endsInQuestionMark: last.endsInQuestionMark };
  return (emit, emitWord = emitUsersWord) => {
    emit(WHOLE, 1);
    emitFeatures(content, whole, 'user', emit, emitWord);
    emitUserFeatures(whole, [], emit);
    emitBreaks(content, words, emit);
  };
}

/** Where one part of a message ends and the next begins, with the word on either side. A pasted text begins at one. */
function emitBreaks(content: string, words: readonly Word[], emit: FeatureSink): void {
  for (let at = 1; at < words.length; at++) {
    const [before, after] = [words[at - 1] as Word, words[at] as Word];
    const mark = after.start - before.end > 1 && BREAK.exec(content.slice(before.end, after.start))?.[0];
    if (!mark) continue;
    const kind = hashText(`<break ${mark}>`);
    emit(kind, 0.4);
    emit(hashPair(before.spelling.stemHash, kind), 0.4);
    emit(hashPair(kind, patternOf(after.spelling)), 0.4);
  }
}

/** The reading finds clauses by English grammar. In another language a run-on sentence is cut at its commas instead. */
function partsOf(text: string, clause: Clause): Clause | Clause[] {
  const { words } = clause;
  if (!isAbroad(words.map(({ spelling }) => spelling))) return clause;
  const shortest = words.some(({ spelling }) => spelling === UNSPACED) ? SHORTEST_PART.characters : SHORTEST_PART.words;
  const parts: Clause[] = [];
  let [from, start] = [0, clause.start];
  for (let at = shortest; at <= words.length - shortest; at++) {
    const [before, after] = [words[at - 1] as Word, words[at] as Word];
    const comma = at - from < shortest ? -1 : text.slice(before.end, after.start).search(COMMA);
    if (comma < 0) continue;

    parts.push({ ...clause, start, end: before.end + comma, words: words.slice(from, at), endsInQuestionMark: false });
    from = at;
    start = before.end + comma + 1;
    while (text.charAt(start) === ' ') start++;
  }
  return parts.length === 0 ? clause : [...parts, { ...clause, start, words: words.slice(from) }];
}
