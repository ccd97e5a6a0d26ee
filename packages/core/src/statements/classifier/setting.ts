import { hashText } from '../../text/characters/hash.ts';
import { cachedByWord } from '../../text/characters/word-cache.ts';
import { introduces, isListItem, isTypeset } from '../../text/dependence.ts';
import { CASTING, LASTING_CUES } from '../../text/english/lasting-cues.ts';
import { Trait } from '../../text/english/traits.ts';
import { readingOf } from '../../text/message-reading.ts';
import { headOf } from '../../text/mood.ts';
import { Phrases } from '../../text/phrases.ts';
import type { Sentence } from '../../text/reading.ts';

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
  const thirds = (count: number, all: number): number => Math.ceil((3 * count) / Math.max(1, all));
  const withTrait = (trait: number): number => own.filter(({ traits }) => traits & trait).length;
  let [words, identifiers] = [0, 0];
  for (const sentence of own) {
    words += sentence.words.length;
    for (const { spelling } of sentence.words) if (spelling.wordClass === 'code') identifiers++;
  }
  const isTidy = own.every((sentence) => sentence.words[0]?.spelling.isCapitalised !== false);
  const isPersonal = withTrait(Trait.firstPerson | Trait.question) > 0;
  return [
    `borrowed ${thirds(sentences.length - own.length, sentences.length)}`,
    `first person ${thirds(withTrait(Trait.firstPerson), own.length)}`,
    `questions ${thirds(withTrait(Trait.question), own.length)}`,
    `identifiers ${Math.min(3, Math.floor((25 * identifiers) / Math.max(1, words)))}`,
    `tidy ${isTidy}, personal ${isPersonal}`,
    `typeset ${thirds(own.filter((sentence) => isTypeset(text, sentence)).length, own.length)}`,
  ];
}

/** Follows a message's sentences, and gives the features of each one's place in it. */
export class Setting {
  readonly #text: string;
  readonly #shape: number[];
  /** The features that framing cues have left for all later sentences. */
  readonly #frames: number[] = [];
  #previous: Sentence | undefined;

  constructor(message: { readonly content: string }) {
    this.#text = message.content;
    this.#shape = shapeOf(message);
  }

  /** Call it for every sentence, in order. */
  of(sentence: Sentence): number[] {
    const previous = this.#previous;
    const features = this.#shape.concat(this.#frames);
    if (isListItem(this.#text, sentence)) features.push(featureOf('item'));
    if (introduces(this.#text, sentence)) features.push(featureOf('introduces'));
    if (isTypeset(this.#text, sentence)) features.push(featureOf('typeset'));
    if (sentence.traits & Trait.question) features.push(featureOf('asks'));
    if (sentence.traits & Trait.code) features.push(featureOf('holds code'));
    if (previous) {
      const isBorrowed = previous.traits & Trait.borrowed;
      features.push(featureAfter(isBorrowed ? 'borrowed' : String(previous.clauses.at(-1)?.mood)));
      if (introduces(this.#text, previous)) features.push(featureOf('introduced'));
    }

    const cues = CUES.kindsIn(sentence.words);
    if (sentence.clauses.length > 1) for (const cue of cues) features.push(featureHolding(cue));
    const isOwn = !(sentence.traits & Trait.borrowed);
    for (const cue of FRAMING_CUES) {
      if (isOwn && cues.has(cue) && !this.#frames.includes(featureAfter(cue))) this.#frames.push(featureAfter(cue));
    }
    this.#previous = sentence;
    return features;
  }
}

/** Other features have 30 bits. The next one marks these, so that the fit can tell them apart. */
const SETTING_BIT = 1 << 30;

export const asOfSetting = (feature: number): number => feature | SETTING_BIT;

const featureOf = cachedByWord((fact) => asOfSetting(hashText(`<setting ${fact}>`)));
const featureAfter = cachedByWord((what) => featureOf(`after ${what}`));
const featureHolding = cachedByWord((cue) => featureOf(`holds ${cue}`));

export const isOfSetting = (feature: number): boolean => (feature & SETTING_BIT) !== 0;
