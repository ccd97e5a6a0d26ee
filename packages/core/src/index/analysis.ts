import type { Span } from '../base/spans.ts';
import { sentencesOf } from '../language/sentences.ts';
import { loadTerms, stemsOf, termsOf } from '../language/terms.ts';
import { loadTokenCounter } from '../language/tokenizer/tokens.ts';
import type { MessageRow } from '../store/rows.ts';
import { type LabelCost, labelCost, sentenceCosts } from './costs.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type AnalysedSentence, encodeAnalysis, type SentenceCost } from './layout.ts';
import { traitsOf } from './traits.ts';

/** Enough to carry a thought, and short enough that words which share a passage are about one thing. */
export const PASSAGE_CHARACTERS = 400;

type Analysed = Pick<MessageRow, 'content' | 'role' | 'name' | 'project'>;
type Speaker = LabelCost & { speakerTerms: [number, number] };

/** `texts` are the contents and the speakers' names that will be analysed. */
export async function loadAnalyser(texts: readonly string[]): Promise<(message: Analysed) => Uint8Array> {
  const [count] = await Promise.all([loadTokenCounter(), loadTerms(texts)]);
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
    const spans = sentencesOf(content);
    const sentences = analyseSentences(content, spans, sentenceCosts(content, spans, count));
    const { speakerTokens, projectTokens, speakerTerms } = speakerOf(message);
    const fingerprint = fingerprintOf(content);
    return encodeAnalysis({ fingerprint, speakerTokens, projectTokens, speakerTerms, sentences });
  };
}

function analyseSentences(content: string, spans: readonly Span[], costs: SentenceCost[]): AnalysedSentence[] {
  const textEnd = spans.at(-1)?.end ?? 0;
  let passageStart = Number.NEGATIVE_INFINITY;
  return spans.map(({ start, end }, index) => {
    const text = content.slice(start, end);
    // A short remainder stays with the passage before it.
    const startsPassage =
      index === 0 || (start - passageStart >= PASSAGE_CHARACTERS && textEnd - start >= PASSAGE_CHARACTERS / 2);
    if (startsPassage) passageStart = start;
    const { opening, following, closing, detached } = costs[index] as SentenceCost;
    return {
      start,
      end,
      terms: termsOf(text),
      traits: traitsOf(text),
      startsPassage,
      opening,
      following,
      closing,
      detached,
    };
  });
}
