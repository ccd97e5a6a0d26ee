import { overlap, type Span } from '../../base/spans.ts';
import type { Admitted } from '../../block/door.ts';
import type { Analysis } from '../../search/layout.ts';
import { leaningTo } from '../../search/leanings.ts';
import type { Sort } from '../../statements/classifier/kinds.ts';
import { phrasesIn } from '../../text/clauses.ts';
import { Trait } from '../../text/english/traits.ts';
import { wordsOf } from '../../text/words.ts';
import { questionBefore } from './features.ts';
import type { Member } from './members.ts';

/** How much of a member is shown, from the most to the least. */
export type Cut = 'message' | 'sentences' | 'clauses';

/** In tokens. Of a longer message, even the widest cut shows only the sentences of its sort. */
const LONGEST_WHOLE = 120;
/** In the log of the odds: a sentence this far behind its message's best, or this likely by itself, is of the sort too. */
const [CLOSE_BEHIND, LIKELY_BY_ITSELF] = [1.5, -1.5];
/** A sentence with fewer terms that states nothing is a reaction, such as "That's great!". */
const FEWEST_TERMS = 3;

const sentencesOf = (analysis: Analysis): number[] => Array.from({ length: analysis.sentences }, (_, at) => at);

/** A sentence that ends an item, or that holds a number where amounts are wanted, may be of no clear kind. */
function leaningOf(analysis: Analysis, sentence: number, sort: Sort): number {
  const leanings = analysis.leanings(sentence);
  const own = leaningTo(sort, leanings);
  if (sort !== 'amounts') return Math.max(own, leaningTo('over', leanings));
  return analysis.traits(sentence) & Trait.number ? Math.max(own, LIKELY_BY_ITSELF) : own;
}

function sentencesOfSort({ candidate: { analysis }, sort }: Member): number[] {
  const leanings = sentencesOf(analysis).map((sentence) => leaningOf(analysis, sentence, sort));
  const least = Math.min(LIKELY_BY_ITSELF, leanings.reduce((a, b) => Math.max(a, b)) - CLOSE_BEHIND);
  return sentencesOf(analysis).filter((sentence) => (leanings[sentence] as number) >= least);
}

/** Without a remark that follows the last number, such as ", which felt like a lot". */
function withoutRemark(content: string, { start, end }: Span): Span {
  const phrases = phrasesIn(content, wordsOf(content, start, end));
  const last = phrases.findLastIndex((words) => words.some(({ spelling }) => spelling.number !== undefined));
  const isRemark = last >= 0 && phrases[last + 1]?.[0]?.spelling.wordClass === 'wh';
  return { start, end: (isRemark && phrases[last]?.at(-1)?.end) || end };
}

/** The stretches of a member's message that a cut shows. None lies in more than one sentence. */
export function spansOf(member: Member, { row, statements }: Admitted, cut: Cut): Span[] {
  const { analysis } = member.candidate;
  const ofSort = new Set(sentencesOfSort(member));
  const isWhole = cut === 'message' && analysis.tokens <= LONGEST_WHOLE;
  return sentencesOf(analysis).flatMap((sentence) => {
    const span = analysis.span(sentence);
    const stated = statements.filter((statement) => overlap(statement, span));
    if (!ofSort.has(sentence))
      return isWhole && (stated.length > 0 || analysis.termCount(sentence) >= FEWEST_TERMS) ? span : [];
    if (cut !== 'clauses' || stated.length === 0 || stated.some(({ leans }) => leans)) return span;
    const clauses = {
      start: Math.max(span.start, stated[0]?.start ?? 0),
      end: Math.min(span.end, stated.at(-1)?.end ?? 0),
    };
    return member.sort === 'amounts' ? withoutRemark(row.content, clauses) : clauses;
  });
}

/** The last question of the turn that a member barely answers. */
export function questionOf({ candidate }: Member): (Span & { seq: number }) | undefined {
  const asked = questionBefore(candidate);
  // "I paid £9 for lunch" is short too, but can be read alone.
  if (!asked || (candidate.traits & Trait.firstPerson && candidate.analysis.terms >= FEWEST_TERMS)) return undefined;
  const { analysis, outline } = asked;
  const last = sentencesOf(analysis).findLast((sentence) => analysis.traits(sentence) & Trait.question) ?? 0;
  return { ...analysis.span(last), seq: outline.seq };
}
