import { overlap, type Span } from '../base/spans.ts';
import type { Category } from '../base/types/messages.ts';
import { Trait } from '../text/english/traits.ts';
import { foreignStandingIn, type Standing } from '../text/foreign-standing.ts';
import { givesName } from '../text/introductions.ts';
import { memoryRequestIn } from '../text/memory-requests.ts';
import { readingOf } from '../text/message-reading.ts';
import type { Sentence } from '../text/reading.ts';
import { type RatedClause, UNRATED } from './classifier/classify.ts';
import { isNotMeant } from './classifier/likely.ts';

/** For what a set phrase shows, which is surer than most of what the classifier infers. */
const SURE = 0.9;

/** "Remember this" says nothing itself, and points at the sentence after it. */
const FEWEST_WORDS = 4;

/**
 * Raises what a user said outright is to be kept: "remember that…", a name, and set phrases of other
 * languages, most of which the classifier has no examples in. Strongest first.
 */
export function withWhatWasSaidOutright(message: { readonly content: string }, clauses: RatedClause[]): RatedClause[] {
  let rated = clauses;
  let isPointedAt = false;
  for (const sentence of readingOf(message)) {
    const standing = foreignStandingIn(message.content, sentence);
    if (standing) {
      rated = withSure(rated, sentence, standing);
    }
    for (const clause of sentence.clauses) {
      if (givesName(message.content, clause)) rated = withSure(rated, clause, 'name');
    }
    const isOwn = !(sentence.traits & Trait.borrowed);
    const isRequest = isOwn && memoryRequestIn(message.content, sentence) === 'fact';
    const saysItself = isRequest && sentence.words.length >= FEWEST_WORDS;
    if (saysItself || isPointedAt) raise(rated, sentence);
    isPointedAt = isRequest && !saysItself;
  }
  return rated.sort((a, b) => b.salience - a.salience);
}

/** A set phrase does not outweigh the classifier's finding that the words are not meant to stand. */
function withSure(clauses: RatedClause[], { start, end }: Span, standing: Standing): RatedClause[] {
  const { within = [], others = [] } = Object.groupBy(clauses, (each) =>
    overlap(each, { start, end }) ? 'within' : 'others',
  );
  if (within.some(isNotMeant)) return clauses;
  const category: Category = standing === 'instruction' ? 'preference' : 'personal';
  const address = standing === 'diet' ? 0 : 1;
  const sure = { salience: SURE, lasting: SURE, profile: SURE, address, categories: [category] };
  const kind = standing === 'diet' ? 'safety' : standing;
  return [...others, { ...UNRATED, sentence: start, ...within[0], start, end, ...sure, kind }];
}

/** The clauses come strongest first, so this is the sentence's best. */
function raise(clauses: readonly RatedClause[], sentence: Sentence): void {
  const best = clauses.find((clause) => overlap(clause, sentence));
  if (!best) return;
  // "Don't forget that…" has all the words of the opposite request.
  for (const clause of clauses) if (clause.kind === 'forget' && overlap(clause, sentence)) clause.kind = 'fact';
  best.salience = Math.max(best.salience, SURE);
  best.lasting = Math.max(best.lasting, SURE);
  if (best.categories.length === 0) best.categories = ['personal'];
}
