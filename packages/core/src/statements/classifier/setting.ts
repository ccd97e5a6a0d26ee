import { introduces, isListItem, isTypeset } from '../../language/dependence.ts';
import { CASTING, LASTING_CUES } from '../../language/english/lasting-cues.ts';
import { Trait } from '../../language/english/traits.ts';
import { readingOf } from '../../language/message-reading.ts';
import { headOf } from '../../language/mood.ts';
import { Phrases } from '../../language/phrases.ts';
import type { Sentence } from '../../language/reading.ts';
import { hashText } from '../../language/text/hash.ts';
import { cachedByWord } from '../../language/text/word-cache.ts';

/*
 * What lies around a user's clause. The same words are a rule under "add a rule that:", and a
 * passing remark in a pasted code review. Each fact about the setting is one feature.
 */

export const CUES: Phrases<keyof typeof LASTING_CUES> = new Phrases(LASTING_CUES);
const CASTS = new Phrases(CASTING);

/** A message shows what it is in this many sentences. */
const SENTENCES_SAMPLED = 40;
/** A shorter message has no shape to speak of. */
const SHORTEST_SHAPED = 160;
/** Words that make the sentences after them rules. */
const FRAMING_CUES = ['rule', 'henceforth', 'told', 'choice', 'aim'] as const;

/** The features of a whole message. */
function shapeOf(message: { readonly content: string }): number[] {
  const sentences: Sentence[] = [];
  for (const sentence of readingOf(message)) if (sentences.push(sentence) === SENTENCES_SAMPLED) break;
  const opening = sentences[0]?.words ?? [];
  const facts = CASTS.at(opening, headOf(opening)) ? ['casts a part'] : [];
  const { length } = message.content;
  if (length >= SHORTEST_SHAPED)
    facts.push(`length ${Math.min(12, Math.round(Math.log2(length)))}`, ...styleOf(message.content, sentences));
  return facts.map(featureOf);
}

function styleOf(text: string, sentences: readonly Sentence[]): string[] {
  const own = sentences.filter(({ traits }) => !(traits & Trait.borrowed));
  const words = own.flatMap((sentence) => sentence.words);
  const thirds = (count: number, all: number): number => Math.ceil((3 * count) / Math.max(1, all));
  const withTrait = (trait: number): number => own.filter(({ traits }) => traits & trait).length;
  const identifiers = words.filter(({ spelling }) => spelling.wordClass === 'code').length;
  const isTidy = own.every((sentence) => sentence.words[0]?.spelling.isCapitalised !== false);
  const isPersonal = withTrait(Trait.firstPerson | Trait.question) > 0;
  return [
    `borrowed ${thirds(sentences.length - own.length, sentences.length)}`,
    `first person ${thirds(withTrait(Trait.firstPerson), own.length)}`,
    `questions ${thirds(withTrait(Trait.question), own.length)}`,
    `identifiers ${Math.min(3, Math.floor((25 * identifiers) / Math.max(1, words.length)))}`,
    `tidy ${isTidy}, personal ${isPersonal}`,
    `typeset ${thirds(own.filter((sentence) => isTypeset(text, sentence)).length, own.length)}`,
  ];
}

/** Follows a message's sentences, and gives the features of each one's place in it. */
export class Setting {
  readonly #text: string;
  readonly #shape: number[];
  readonly #frames = new Set<string>();
  #previous: Sentence | undefined;

  constructor(message: { readonly content: string }) {
    this.#text = message.content;
    this.#shape = shapeOf(message);
  }

  /** Call it for every sentence, in order. */
  of(sentence: Sentence): number[] {
    const previous = this.#previous;
    const facts = [...this.#frames].map((cue) => `after ${cue}`);
    if (isListItem(this.#text, sentence)) facts.push('item');
    if (introduces(this.#text, sentence)) facts.push('introduces');
    if (isTypeset(this.#text, sentence)) facts.push('typeset');
    if (sentence.traits & Trait.question) facts.push('asks');
    if (sentence.traits & Trait.code) facts.push('holds code');
    if (previous)
      facts.push(previous.traits & Trait.borrowed ? 'after borrowed' : `after ${previous.clauses.at(-1)?.mood}`);
    if (previous && introduces(this.#text, previous)) facts.push('introduced');

    const cues = CUES.kindsIn(sentence.words);
    if (sentence.clauses.length > 1) for (const cue of cues) facts.push(`holds ${cue}`);
    const isOwn = !(sentence.traits & Trait.borrowed);
    for (const cue of FRAMING_CUES) if (isOwn && cues.has(cue)) this.#frames.add(cue);
    this.#previous = sentence;
    return [...this.#shape, ...facts.map(featureOf)];
  }
}

/** Other features have 30 bits. The next one marks these, so that the fit can tell them apart. */
const SETTING_BIT = 1 << 30;

const featureOf = cachedByWord((fact) => hashText(`<setting ${fact}>`) | SETTING_BIT);

export const isOfSetting = (feature: number): boolean => (feature & SETTING_BIT) !== 0;
