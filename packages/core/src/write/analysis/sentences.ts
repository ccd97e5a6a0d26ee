import { overlap, type Span } from '../../base/spans.ts';
import type { Steps } from '../../base/steps.ts';
import { type LabelCost, labelCost, sentenceCosts } from '../../block/costs.ts';
import { type Lesson, traitsOfLevel } from '../../lessons/levels.ts';
import { dayTerms } from '../../search/day-terms.ts';
import { fingerprintOf } from '../../search/fingerprint.ts';
import { type AnalysedSentence, encodeAnalysis, PASSAGE_CHARACTERS, type SentenceCost } from '../../search/layout.ts';
import { joinLeanings } from '../../search/leanings.ts';
import { MeaningCollector } from '../../search/meanings.ts';
import type { RatedClause } from '../../statements/classifier/classify.ts';
import type { Findings } from '../../statements/find.ts';
import type { MessageRow } from '../../store/rows.ts';
import { Trait } from '../../text/english/traits.ts';
import { wholeReadingOf } from '../../text/message-reading.ts';
import { quantityTraits } from '../../text/quantities.ts';
import type { Sentence } from '../../text/reading.ts';
import { loadTokenCounter, type TokenCounter } from '../../text/tokenizer/tokens.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { stemsOf, termsIn } from '../../text/words.ts';

const NO_COST: SentenceCost = { opening: 0, following: 0, closing: 0, detached: false };

/** In days. "Last month" says little of any one day. */
const LONGEST_HAPPENING = 7;

type Said = Pick<MessageRow, 'content' | 'role' | 'name' | 'project' | 'origin'>;
type Speaker = LabelCost & { speakerTerms: [number, number] };

/** Gives a row's `analysis`: its sentences with their terms and token counts, and its meanings. */
export type SentenceAnalyser = (message: Said, findings?: Findings, lessons?: readonly Lesson[]) => Steps<Uint8Array>;

export async function loadSentenceAnalyser(): Promise<SentenceAnalyser> {
  const [count, vectors] = await Promise.all([loadTokenCounter(), loadWordVectors()]);
  const speakers = new Map<string, Speaker>();

  function speakerOf({ role, name, project, origin }: Said): Speaker {
    const key = name + project + origin === '' ? role : `${role}\0${name}\0${project}\0${origin}`;
    let speaker = speakers.get(key);
    if (!speaker) {
      const terms = stemsOf(name);
      speaker = {
        ...labelCost({ role, name, project, origin }, count),
        speakerTerms: [terms[0] ?? 0, terms.at(-1) ?? 0],
      };
      speakers.set(key, speaker);
    }
    return speaker;
  }

  return function* (message, findings, lessons = []) {
    const { statements = [], clauses = [], borrowed = [], happenings = [] } = findings ?? {};
    const { content } = message;
    const meanings = new MeaningCollector(vectors, message.role === 'user' ? statements : undefined);
    const sentences = yield* analyseSentences(content, wholeReadingOf(message), count, meanings);
    markBorrowed(sentences, borrowed);
    addLeanings(sentences, clauses);
    markLessons(sentences, lessons);
    for (const happening of happenings) {
      const sentence = sentences.find(({ end }) => happening.start < end);
      if (sentence) sentence.terms = [...sentence.terms, ...dayTerms(happening, LONGEST_HAPPENING)];
    }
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

function addLeanings(sentences: readonly AnalysedSentence[], clauses: readonly RatedClause[]): void {
  let at = 0;
  for (const { start, leanings } of clauses.toSorted((a, b) => a.start - b.start)) {
    while (at < sentences.length - 1 && (sentences[at] as AnalysedSentence).end <= start) at++;
    const sentence = sentences[at];
    if (sentence) sentence.leanings = joinLeanings(sentence.leanings, leanings);
  }
}

function markLessons(sentences: readonly AnalysedSentence[], lessons: readonly Lesson[]): void {
  let at = 0;
  for (const sentence of sentences) {
    while ((lessons[at]?.end ?? Infinity) <= sentence.start) at++;
    const lesson = lessons[at];
    if (lesson && overlap(lesson, sentence)) sentence.traits |= traitsOfLevel(lesson.level);
  }
}

/** What only the classifier takes for somebody else's words is shown with the sentence that hands them over. */
function markBorrowed(sentences: readonly AnalysedSentence[], borrowed: readonly Span[]): void {
  let lastOwn: number | undefined;
  for (const [at, sentence] of borrowed.length > 0 ? sentences.entries() : []) {
    if (!borrowed.some((span) => overlap(span, sentence))) lastOwn = at;
    else {
      sentence.traits |= Trait.borrowed;
      if (lastOwn !== undefined) sentence.leadInDistance ||= at - lastOwn;
    }
  }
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
    sentences.push({
      start,
      end,
      terms: termsIn(words),
      traits:
        traits |
        quantityTraits(content, words) |
        (sentence.clauses.some(({ mood }) => mood === 'ordered') ? Trait.order : 0),
      leanings: 0,
      startsPassage,
      leadInDistance,
      cost: NO_COST,
    });
    yield;
  }
  const costs = yield* sentenceCosts(content, sentences, count);
  for (const [at, cost] of costs.entries()) {
    (sentences[at] as AnalysedSentence).cost = cost;
  }
  return sentences;
}
