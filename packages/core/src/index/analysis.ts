import { readingOf } from '../language/message-reading.ts';
import type { Sentence } from '../language/reading.ts';
import type { TokenCounter } from '../language/tokenizer/tokens.ts';
import { loadTokenCounter } from '../language/tokenizer/tokens.ts';
import { stemsOf, termsIn } from '../language/words.ts';
import type { MessageRow } from '../store/rows.ts';
import { type LabelCost, labelCost, sentenceCosts } from './costs.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type AnalysedSentence, encodeAnalysis, type SentenceCost } from './layout.ts';

/** Enough to carry a thought, and short enough that words which share a passage are about one thing. */
export const PASSAGE_CHARACTERS = 400;

const NO_COST: SentenceCost = { opening: 0, following: 0, closing: 0, detached: false };

type Analysed = Pick<MessageRow, 'content' | 'role' | 'name' | 'project'>;
type Speaker = LabelCost & { speakerTerms: [number, number] };

export async function loadAnalyser(): Promise<(message: Analysed) => Uint8Array> {
  const count = await loadTokenCounter();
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

  return (message) => {
    const { content } = message;
    const sentences = analyseSentences(content, readingOf(message), count);
    const { speakerTokens, projectTokens, speakerTerms } = speakerOf(message);
    const fingerprint = fingerprintOf(content);
    return encodeAnalysis({ fingerprint, speakerTokens, projectTokens, speakerTerms, sentences });
  };
}

function analyseSentences(content: string, reading: Iterable<Sentence>, count: TokenCounter): AnalysedSentence[] {
  const textEnd = content.trimEnd().length;
  const places = new Map<number, number>();
  const sentences: AnalysedSentence[] = [];
  let passageStart = Number.NEGATIVE_INFINITY;
  for (const { start, end, words, traits, leadIn } of reading) {
    // A short remainder stays with the passage before it.
    const isFarEnough = start - passageStart >= PASSAGE_CHARACTERS && textEnd - start >= PASSAGE_CHARACTERS / 2;
    const startsPassage = sentences.length === 0 || isFarEnough;
    if (startsPassage) passageStart = start;
    const leadInPlace = leadIn && places.get(leadIn.start);
    const leadInDistance = leadInPlace === undefined ? 0 : sentences.length - leadInPlace;
    places.set(start, sentences.length);
    sentences.push({ start, end, terms: termsIn(words), traits, startsPassage, leadInDistance, cost: NO_COST });
  }
  for (const [at, cost] of sentenceCosts(content, sentences, count).entries()) {
    (sentences[at] as AnalysedSentence).cost = cost;
  }
  return sentences;
}
