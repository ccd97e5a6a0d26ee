import { overlap, type Span } from '../base/spans.ts';
import type { Category } from '../base/types/messages.ts';
import { Trait } from '../text/english/traits.ts';
import { foreignStandingIn, type Standing } from '../text/foreign-standing.ts';
import { givesName } from '../text/introductions.ts';
import { memoryRequestIn } from '../text/memory-requests.ts';
import { readingOf } from '../text/message-reading.ts';
import type { Sentence } from '../text/reading.ts';
import type { RatedClause } from './classifier/classify.ts';

/** For what a set phrase shows, which is surer than most of what the classifier infers. */
const SURE = 0.9;
/** "Remember this" says nothing itself, and points at the sentence after it. */
const FEWEST_WORDS = 4;

/**
 * Raises what a user said outright is to be kept: "remember that…", a name, and set phrases of other
 * languages, which the classifier cannot read. Strongest first.
 */
export function withWhatWasSaidOutright(message: { readonly content: string }, clauses: RatedClause[]): RatedClause[] {
  let rated = clauses;
  let isPointedAt = false;
  for (const sentence of readingOf(message)) {
    const standing = foreignStandingIn(message.content, sentence);
    if (standing) {
      rated = rated.filter((clause) => !overlap(clause, sentence));
      rated.push(sureOf(sentence, standing));
    }
    for (const clause of sentence.clauses) {
      if (!givesName(message.content, clause)) continue;
      rated = rated.filter((other) => !overlap(other, clause));
      rated.push(sureOf(clause, 'name'));
    }
    const isOwn = !(sentence.traits & Trait.borrowed);
    const isRequest = isOwn && memoryRequestIn(message.content, sentence) === 'fact';
    const saysItself = isRequest && sentence.words.length >= FEWEST_WORDS;
    if (saysItself || isPointedAt) raise(rated, sentence);
    isPointedAt = isRequest && !saysItself;
  }
  return rated.sort((a, b) => b.salience - a.salience);
}

function sureOf({ start, end }: Span, standing: Standing): RatedClause {
  const category: Category = standing === 'instruction' ? 'preference' : 'personal';
  const address = standing === 'diet' ? 0 : 1;
  return { start, end, salience: SURE, lasting: SURE, profile: SURE, address, categories: [category] };
}

/** The clauses come strongest first, so this is the sentence's best. */
function raise(clauses: readonly RatedClause[], sentence: Sentence): void {
  const best = clauses.find((clause) => overlap(clause, sentence));
  if (!best) return;
  best.salience = Math.max(best.salience, SURE);
  best.lasting = Math.max(best.lasting, SURE);
  if (best.categories.length === 0) best.categories.push('personal');
}
