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
