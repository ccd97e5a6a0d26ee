import type { Span } from '../base/spans.ts';
import { Analysis } from '../search/layout.ts';
import type { MessageRow } from '../store/rows.ts';
import type { Meaning } from '../text/meaning.ts';
import { LONGEST_FIX } from '../text/tool-fixes.ts';
import { levelIn } from './levels.ts';
import { paragraphsOf, spanOfAll } from './paragraphs.ts';

/** A stored paragraph that may be a lesson, or a sentence that may state a limit. */
export interface Paragraph extends Span {
  row: MessageRow;
  analysis: Analysis;
  sentences: number[];
  level: number;
  /** With repeats. */
  terms: number[];
}

interface StoredSentence extends Span {
  at: number;
  firstTerm: number;
}

/** The parts of a message that `group` picks out of its sentences. */
export function partsOf(
  row: MessageRow,
  group: (sentences: StoredSentence[], analysis: Analysis) => StoredSentence[][],
): Paragraph[] {
  const analysis = new Analysis(row.analysis);
  const all: StoredSentence[] = [];
  for (let at = 0, firstTerm = 0; at < analysis.sentences; firstTerm += analysis.termCount(at++))
    all.push({ start: analysis.start(at), end: analysis.end(at), at, firstTerm });
  return group(all, analysis).map((own) => {
    const terms: number[] = [];
    for (const { at, firstTerm } of own)
      for (let left = analysis.termCount(at); left > 0; left--) terms.push(analysis.term(firstTerm + left - 1));
    const sentences = own.map(({ at }) => at);
    return { ...spanOfAll(own), row, analysis, sentences, level: levelIn(analysis.traits(sentences[0] ?? 0)), terms };
  });
}

export function lessonParagraphs(row: MessageRow): Paragraph[] {
  const isWhole = row.origin === 'tool' && row.content.length <= LONGEST_FIX;
  return partsOf(row, (all, analysis) =>
    (isWhole ? [all] : paragraphsOf(row.content, all)).filter(([first]) => first && levelIn(analysis.traits(first.at))),
  );
}

/** The cosine of the nearest passage that holds some of the paragraph. Only a message of one passage goes by its whole. */
export function nearnessOf({ analysis, sentences }: Paragraph, meaning: Meaning | undefined): number {
  let nearest = 0;
  for (let part = Number(analysis.parts > 1); meaning && part < analysis.parts; part++) {
    const [first, after] = analysis.sentencesOfPart(part);
    if (sentences.some((at) => first <= at && at < after)) nearest = Math.max(nearest, analysis.cosine(part, meaning));
  }
  return nearest;
}
