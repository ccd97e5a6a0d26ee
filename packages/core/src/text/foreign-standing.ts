import { Trait } from './english/traits.ts';
import { Phrases } from './phrases.ts';
import type { Sentence } from './reading.ts';
import { STANDING_CUES, type StandingCue, UNSPACED_STANDING_CUES } from './scripts/standing-cues.ts';
import { UNSPACED } from './words.ts';

/** What always holds about a person. */
export type Standing = 'instruction' | 'name' | 'diet';

const CUES = new Phrases(STANDING_CUES);
/** An order has its verb among its first words: "Por favor, responde siempre…". */
const LATEST_ORDER = 6;

/** What a sentence in another language says that always holds, where set phrases show it. */
export function foreignStandingIn(text: string, sentence: Sentence): Standing | undefined {
  if (sentence.traits & Trait.borrowed) return undefined;
  const cues = cuesIn(text, sentence);
  if (cues.length === 0) return undefined;
  if (cues.includes('name')) return 'name';
  if (cues.includes('diet')) return 'diet';
  const isAsked = sentence.clauses.some(({ endsInQuestionMark }) => endsInQuestionMark);
  return cues.includes('always') && cues.includes('reply') && !isAsked ? 'instruction' : undefined;
}

function cuesIn(text: string, { start, end, words }: Sentence): StandingCue[] {
  if (words.some(({ spelling }) => spelling === UNSPACED)) {
    const sentence = text.slice(start, end);
    const kinds = Object.keys(UNSPACED_STANDING_CUES) as StandingCue[];
    return kinds.filter((kind) => UNSPACED_STANDING_CUES[kind].some((cue) => sentence.includes(cue)));
  }
  const found = CUES.in(words).filter(({ kind, at }) => kind !== 'reply' || at <= LATEST_ORDER);
  return found.map(({ kind }) => kind);
}
