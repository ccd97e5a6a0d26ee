import { runAtOnce, type Steps } from '../base/steps.ts';
import { type LabelCost, labelCost, sentenceCosts } from '../block/costs.ts';
import { fingerprintOf } from '../search/fingerprint.ts';
import { type AnalysedSentence, encodeAnalysis, type SentenceCost } from '../search/layout.ts';
import type { LastingSpan } from '../search/meanings.ts';
import { MeaningCollector } from '../search/meanings.ts';
import type { MessageRow } from '../store/rows.ts';
import { wholeReadingOf } from '../text/message-reading.ts';
import type { Sentence } from '../text/reading.ts';
import type { TokenCounter } from '../text/tokenizer/tokens.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';
import { stemsOf, termsIn } from '../text/words.ts';

/** Enough to carry a thought, and short enough that words which share a passage are about one thing. */
export const PASSAGE_CHARACTERS = 400;

const NO_COST: SentenceCost = { opening: 0, following: 0, closing: 0, detached: false };

type Analysed = Pick<MessageRow, 'content' | 'role' | 'name' | 'project'>;
type Speaker = LabelCost & { speakerTerms: [number, number] };

export type Analyser = (message: Analysed, statements: readonly LastingSpan[]) => Uint8Array;

export async function loadAnalyser(): Promise<Analyser> {
  const analyseInSteps = await loadAnalyserInSteps();
  return (message, statements) => runAtOnce(analyseInSteps(message, statements));
}

export async function loadAnalyserInSteps(): Promise<(...input: Parameters<Analyser>) => Steps<Uint8Array>> {
  const [count, vectors] = await Promise.all([loadTokenCounter(), loadWordVectors()]);
  const speakers = new Map<string, Speaker>();

  function speakerOf({ role, name, project }: Analysed): Speaker {
    const key = name === '' && project === '' ? role : `${role}\0${name}\0${project}`;
    let speaker = speakers.get(key);
    if (!speaker) {
      const terms = stemsOf(name);
      speaker = { ...labelCost({ role, name, project }, count), speakerTerms: [terms[0] ?? 0, terms.at(-1) ?? 0] };
      speakers.set(key, speaker);
    }
    return speaker;
  }

  return function* (message, statements) {
    const { content } = message;
    const meanings = new MeaningCollector(vectors, message.role === 'user' ? statements : undefined);
    const sentences = yield* analyseSentences(content, wholeReadingOf(message), count, meanings);
    const { speakerTokens, projectTokens, speakerTerms } = speakerOf(message);
    const fingerprint = yield* fingerprintOf(content);
    return yield* encodeAnalysis({
      fingerprint,
      speakerTokens,
      projectTokens,
      speakerTerms,
      sentences,
      parts: meanings.finish(),
    });
  };
}

function* analyseSentences(
  content: string,
  reading: Iterable<Sentence>,
  count: TokenCounter,
  meanings: MeaningCollector,
): Steps<AnalysedSentence[]> {
  const textEnd = content.trimEnd().length;
  const places = new Map<number, number>();
  const sentences: AnalysedSentence[] = [];
  let passageStart = Number.NEGATIVE_INFINITY;
  for (const sentence of reading) {
    const { start, end, words, traits, leadIn } = sentence;
    // A short remainder stays with the passage before it.
    const isFarEnough = start - passageStart >= PASSAGE_CHARACTERS && textEnd - start >= PASSAGE_CHARACTERS / 2;
    const startsPassage = sentences.length === 0 || isFarEnough;
    if (startsPassage) passageStart = start;
    const leadInPlace = leadIn && places.get(leadIn.start);
    const leadInDistance = leadInPlace === undefined ? 0 : sentences.length - leadInPlace;
    places.set(start, sentences.length);
    meanings.add(sentence, startsPassage);
    sentences.push({ start, end, terms: termsIn(words), traits, startsPassage, leadInDistance, cost: NO_COST });
    yield;
  }
  const costs = yield* sentenceCosts(content, sentences, count);
  for (const [at, cost] of costs.entries()) {
    (sentences[at] as AnalysedSentence).cost = cost;
  }
  return sentences;
}
