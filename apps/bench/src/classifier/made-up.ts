// Examples that are put together from those of the corpus, for what nobody thinks to write.

import type { Example } from './examples.ts';
import { parseTags } from './tags.ts';

const JUMBLES = 1200;
const MOST_WORDS = 7;
/** A prime, so that stepping by it visits words from all over the corpus, the same ones on every run. */
const STRIDE = 7919;

/**
 * Words in no order, as in a list of keywords or a bad transcription, labelled as chatter. Without them a model
 * has never seen "memory" or "never" outside a sentence, and takes the word alone for a request to forget.
 */
export function jumblesOf(examples: readonly Example[]): Example[] {
  const wordsOf = (...kinds: Example['kind'][]): string[] =>
    examples
      .filter(({ kind, voice }) => voice === 'user' && kinds.includes(kind))
      .flatMap(({ text }) => text.match(/[\p{L}'’]+/gu) ?? []);
  const [takingBack, idle] = [wordsOf('forget', 'retract'), wordsOf('request', 'chatter')];
  let step = 0;
  const nextOf = (words: readonly string[]): string => words[(++step * STRIDE) % words.length] as string;
  return Array.from({ length: JUMBLES }, (_, at) => {
    const words = Array.from({ length: 2 + (at % (MOST_WORDS - 1)) }, () => nextOf(step % 4 === 0 ? takingBack : idle));
    return { ...parseTags('chatter'), source: 'jumbles', text: words.join(' ') + ['', '.', '!', '?', ''][at % 5] };
  });
}

const LINES_A_RUN = 6;
const SPEAKS_OF_ONESELF = /\b(?:i|im|my|ich|meine?|je|mon|ma|soy|tengo|mi|sou|tenho|meu|minha)\b|[我私僕]/i;
const OF_ONESELF: ReadonlySet<Example['kind']> = new Set([
  'name',
  'safety',
  'aversion',
  'circumstance',
  'news',
  'taste',
]);
const LONGEST_IN_A_RUN = 70;

/**
 * Messages in which people tell of themselves, and hand over nobody else's words. The corpus gives one fact a line and
 * several a paste, so without these a person who introduces themselves looks like a pasted text. They are a few lines of
 * one writer, or a borrowed text without the words that said so. Every other one ends in an ordinary request.
 */
export function introductionsOf(examples: readonly Example[]): string[] {
  return [...Map.groupBy(examples, ({ source }) => source).values()].flatMap((own) => {
    const whole = own.filter(({ voice, part, text }) => voice === 'user' && !part && text.length <= LONGEST_IN_A_RUN);
    const told = whole.filter(({ kind }) => OF_ONESELF.has(kind));
    const requests = whole.filter(
      ({ kind, others }) => kind === 'request' && [...others].some((tag) => !tag.startsWith('frames-')),
    );
    let step = 0;
    const nextOf = (some: readonly Example[]): string => some[(++step * STRIDE) % some.length]?.text ?? '';
    const runs = Array.from({ length: told.length / LINES_A_RUN }, (_, at) =>
      Array.from({ length: 2 + (at % 3) }, () => nextOf(told)),
    );
    const unframed = own.flatMap(({ kind, part, text }) =>
      kind === 'borrowed' && part ? [[text.slice(part.start, part.end)]] : [],
    );
    return [...runs, ...unframed.filter(([text = '']) => SPEAKS_OF_ONESELF.test(text))].flatMap((lines) => [
      asSentences(lines),
      asSentences([...lines, nextOf(requests)]),
    ]);
  });
}

function asSentences(lines: readonly string[]): string {
  return lines
    .filter(Boolean)
    .map((line) => (/[.!?。！？]$/.test(line) ? line : `${line}.`))
    .join(' ');
}
