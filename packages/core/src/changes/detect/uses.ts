import type { Sense } from '../../text/word-vectors/sense.ts';
import type { Word } from '../../text/words.ts';
import { Cue, HOMES, SHOWS_USE, SUBCOMMANDS } from '../parse/change-cues.ts';
import { likeness, mayBeProduct, type SenseOf } from '../parse/senses.ts';
import type { Content, Term } from './content.ts';
import { isSameField } from './contrast.ts';

// A silent shift is never announced. It shows in what the speaker goes on to use: "my Pixel", "run bun install".

/** A statement that names more is about something else than the choice. */
const LONGEST_CHOICE = 5;
const NOT_A_HABIT = Cue.addition | Cue.past | Cue.intent;
/** Within one field, words less alike than the first are seldom rivals. Products as alike as the second always are. */
const [LEAST_LIKENESS, SURE_LIKENESS] = [0.4, 0.65];

/** The cosine from which two words name one job: "errors" and "exceptions". */
const SAME_JOB = 0.55;

const textAt = (words: readonly Word[], at: number): string => words[at]?.spelling.text ?? '';

/** A product, or the town in "my flat in Porto". */
function isUsable(words: readonly Word[], at: number, { isProduct, isTown }: Sense): boolean {
  return isProduct || (isTown && textAt(words, at - 1) === 'in' && HOMES.has(textAt(words, at - 2)));
}

/** A quick look, which spares most clauses a closer one. */
export function mayShowUse(words: readonly Word[], senseOf: SenseOf): boolean {
  return words.some(({ spelling }, at) => {
    const isWorthALook = !spelling.isGrammar && (mayBeProduct(spelling) || (at > 0 && textAt(words, at - 1) === 'in'));
    return isWorthALook && isUsable(words, at, senseOf(spelling));
  });
}

/** What a claim names that the speaker may be using. */
export function usableIn({ terms, words, phrases }: Content): Term[] {
  return terms.filter(({ sense, stance, word, phrase }) => {
    if (stance !== 'held' || !isUsable(words, words.indexOf(word), sense)) return false;
    const { subject, cues = 0 } = phrases[phrase] ?? {};
    return subject !== 'person' && !(cues & NOT_A_HABIT);
  });
}

/** Whether the words around it show it to be the speaker's own, or run by them. */
export function isShownInUse({ words, phrases }: Content, { word, sense, phrase }: Term): boolean {
  const at = words.indexOf(word);
  const isOwned = words[sense.isTown ? at - 3 : at - 1]?.spelling.wordClass === 'mine';
  const isCommand = SUBCOMMANDS.has(textAt(words, at + 1)) && words[at - 1]?.spelling.wordClass !== 'article';
  return isOwned || (phrases[phrase]?.mood !== 'asked' && (isCommand || SHOWS_USE.has(textAt(words, at - 1))));
}

/** "I'm studying SQLite" and "I've installed pip" say what someone does, and not what they use. */
const isActivity = ({ word }: Term): boolean => ['-ing', '-ed'].includes(word.spelling.wordClass);

/** The things that a statement says the speaker has chosen. A task or a story chooses nothing. */
export function chosenIn({ terms, phrases }: Content): Term[] {
  if (terms.length > LONGEST_CHOICE) return [];
  const isHome = terms.some(({ text, word }) => HOMES.has(text) || word.spelling.wordClass === 'life');
  const isRule = terms.some(({ word }) => word.spelling.wordClass === 'using');
  return terms.filter(({ sense, stance, role, phrase }) => {
    if (!(sense.isProduct || (sense.isTown && isHome)) || stance !== 'held' || role === 'subject') return false;
    const { subject, isPast, mood, cues = 0 } = phrases[phrase] ?? {};
    const isStory = (isPast && !(cues & Cue.change)) || cues & (Cue.past | Cue.intent | Cue.occasion);
    const isDoing = subject === 'speaker' && terms.some((term) => term.phrase === phrase && isActivity(term));
    return subject !== 'person' && subject !== 'listener' && !isStory && !isDoing && (mood === 'told' || isRule);
  });
}

/** The rival to `old` that the later claim shows in use: as the speaker's own, or at the job that `old` had. */
export function rivalInUse(earlier: Content, old: Term, later: Content): Term | undefined {
  const jobs = earlier.terms.filter(({ role, sense }) => role !== 'verb' && !sense.isProduct && !sense.isTown);
  const isForSameJob = later.terms.some(({ stem, sense }) =>
    jobs.some((job) => job.stem === stem || (!sense.isProduct && likeness(job.sense, sense) >= SAME_JOB)),
  );
  return usableIn(later).find((term) => {
    const isRival = likeness(term.sense, old.sense) >= (isSameField(term, old) ? LEAST_LIKENESS : SURE_LIKENESS);
    const isKin = earlier.stems.has(term.stem) || term.text.startsWith(old.text) || old.text.startsWith(term.text);
    return isRival && !isKin && (isForSameJob || isShownInUse(later, term));
  });
}
