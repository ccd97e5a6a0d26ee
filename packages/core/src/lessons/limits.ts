import { averageLength } from '../search/bm25.ts';
import type { PostingLists } from '../search/read.ts';
import { searchPostings } from '../search/search.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { Trait } from '../text/english/traits.ts';
import { meaningOf } from '../text/meaning.ts';
import { countsOf, isSameQuantity, type Quantity, termsOfQuantity } from '../text/quantities.ts';
import { wordsOf } from '../text/words.ts';
import { type Candidate, dimensionsOf, FEWEST_WORDS } from './candidates.ts';
import { amountsIn, hasUnit, type Sought } from './sought.ts';
import { nearnessOf, partsOf } from './stored.ts';
import { evidenceOf, weigh, weightOf } from './weighed-words.ts';

const MESSAGES_READ = 24;
/** In characters. A longer sentence is a log or a table. */
const LONGEST_REMARK = 300;
/** What fails may be up to this many times the limit. */
const MOST_EXCESS = 2;

/** How a quantity in a prompt can point to one that was stated, the closest first. */
const RELATIONS: Record<string, (seen: Quantity, stated: Quantity) => boolean> = {
  same: (seen, stated) => hasUnit(seen) && isSameQuantity(seen, stated),
  // A setting often has no unit: "timeout: 30000" for half a minute.
  sameCount: (seen, stated) =>
    !(hasUnit(seen) && hasUnit(stated)) && countsOf(seen).some((count) => countsOf(stated).includes(count)),
  next: (seen, stated) => !hasUnit(seen) && !hasUnit(stated) && seen.value === Number(stated.value) + 1,
  over: ({ measure, value }, stated) =>
    measure === stated.measure && hasUnit(stated) && value > stated.value && +value <= MOST_EXCESS * +stated.value,
};

export const limitTerms = ({ quantities }: Sought): number[] => quantities.flatMap(termsOfQuantity);

/** Sentences with a quantity that the prompt's may be the effect of: "times out at 60s" for "after a minute". */
export async function findLimits(
  { store, state: { index } }: ReadTransaction,
  sought: Sought,
  postings: PostingLists,
  allows: (seq: number) => boolean,
): Promise<Candidate[]> {
  const { quantities, meaning, vectors } = sought;
  if (!meaning || !vectors || quantities.length === 0 || sought.words.length < FEWEST_WORDS) return [];
  const ofQuantities = new Set(limitTerms(sought));
  const words = sought.words
    .filter(({ shares }) => ![...shares.keys()].some((term) => ofQuantities.has(term)))
    .map((word) => weigh(word, postings, index));
  const searched = [...ofQuantities]
    .map((term) => ({ weight: weightOf(term, postings, index), entries: postings.get(term) ?? [] }))
    .concat(words.flatMap(({ terms }) => terms).map(({ weight, entries }) => ({ weight: weight / 2, entries })))
    .filter(({ entries }) => entries.length > 0);
  const seqs = searchPostings(searched, { averageLength: averageLength(index), limit: MESSAGES_READ, allows });
  const rows = seqs.length > 0 ? await store.messagesBySeq(seqs) : [];
  const ofPrompt = { bias: 1, promptLength: Math.log1p(words.length), ...dimensionsOf('prompt', meaning) };

  return rows
    .filter(({ origin }) => origin !== 'program')
    .flatMap((row) =>
      partsOf(row, (all, analysis) =>
        all
          .filter(({ at, start, end }) => end - start <= LONGEST_REMARK && !(analysis.traits(at) & Trait.borrowed))
          .map((sentence) => [sentence]),
      ),
    )
    .filter(({ terms }) => terms.length >= FEWEST_WORDS && terms.some((term) => ofQuantities.has(term)))
    .flatMap((remark) => {
      const { row, start, end, terms } = remark;
      const said = wordsOf(row.content, start, end);
      const stated = amountsIn(row.content, said);
      const [link] = Object.entries(RELATIONS).flatMap(([relation, holds]) =>
        stated.filter((each) => quantities.some((seen) => holds(seen, each))).map((each) => ({ relation, ...each })),
      );
      if (!link) return [];
      const features = {
        ...ofPrompt,
        [link.relation]: 1,
        // Small numbers meet by chance.
        digits: hasUnit(link) ? 0 : Math.min(3, Math.log10(1 + Math.abs(Number(link.value)))),
        crowd: Math.log(stated.length),
        // In another sentence of a long message, a number is more often a line or a tally.
        messageLength: Math.log(remark.analysis.sentences),
        evidence: Math.log1p(evidenceOf(words, (term) => Number(terms.includes(term)))),
        nearness: nearnessOf(remark, meaning),
        ...dimensionsOf('remark', meaningOf(said, vectors)),
      };
      return { ...remark, features };
    });
}
