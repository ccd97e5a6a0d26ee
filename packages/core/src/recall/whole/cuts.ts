import { overlap, type Span } from '../../base/spans.ts';
import type { Admitted } from '../../block/door.ts';
import type { Analysis } from '../../search/layout.ts';
import { leaningTo } from '../../search/leanings.ts';
import type { Sort } from '../../statements/classifier/kinds.ts';
import { phrasesIn } from '../../text/clauses.ts';
import { Trait } from '../../text/english/traits.ts';
import { type Word, wordsOf } from '../../text/words.ts';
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
/** A phrase this long says what its number is of, as "I spent £9 on a taxi" does. */
const WORDS_OF_AN_AMOUNT = 6;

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

/** Without a lead-in such as "Speaking of habits,", or a remark after the last number, such as ", which felt like a lot". */
function amountIn(content: string, { start, end }: Span): Span {
  const phrases = phrasesIn(content, wordsOf(content, start, end));
  const hasNumber = (words: readonly Word[]): boolean => words.some(({ spelling }) => spelling.number !== undefined);
  const first = phrases.find(
    (words) => hasNumber(words) || words.some(({ spelling }) => spelling.traits & Trait.firstPerson),
  );
  const isOwnClause = first?.[0] !== undefined && first[0].spelling.traits & Trait.firstPerson;
  const last = phrases.findLastIndex(hasNumber);
  const isRemark =
    last >= 0 &&
    (phrases[last + 1]?.[0]?.spelling.wordClass === 'wh' || (phrases[last]?.length ?? 0) >= WORDS_OF_AN_AMOUNT);
  return { start: (isOwnClause && first[0]?.start) || start, end: (isRemark && phrases[last]?.at(-1)?.end) || end };
}

/** The stretches of a member's message that a cut shows. None lies in more than one sentence. */
export function spansOf(member: Member, { row, statements }: Admitted, cut: Cut): Span[] {
  const { analysis } = member.candidate;
  const ofSort = new Set(sentencesOfSort(member));
  const isWhole = cut === 'message' && analysis.tokens <= LONGEST_WHOLE;
  return sentencesOf(analysis).flatMap((sentence) => {
    const span = analysis.span(sentence);
    const all = statements.filter((statement) => overlap(statement, span));
    const amounts = member.sort === 'amounts' ? all.filter(({ kind }) => kind === 'amount') : [];
    const stated = amounts.length > 0 ? amounts : all;
    if (!ofSort.has(sentence))
      return isWhole && (stated.length > 0 || analysis.termCount(sentence) >= FEWEST_TERMS) ? span : [];
    if (cut !== 'clauses' || stated.length === 0 || stated.some(({ leans }) => leans)) return span;
    const start = Math.max(span.start, stated[0]?.start ?? 0);
    // What follows a taste or a task may take it back, though it states nothing itself.
    if (member.sort !== 'amounts') return { start, end: span.end };
    return amountIn(row.content, { start, end: Math.min(span.end, stated.at(-1)?.end ?? 0) });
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
