import type { QueryExplanation } from '../../base/types/recall.ts';
import { Trait } from '../../language/english/traits.ts';
import { readingOf } from '../../language/message-reading.ts';
import type { Query } from '../../retrieval/query/query.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import type { Gathered } from './gather.ts';

const REASONS = {
  search: 'A search is given whatever matches, up to the budget.',
  smallTalk: 'It is a greeting, thanks or a go-ahead, which needs nothing from other chats.',
  selfContained: 'It does not seem to depend on anything that was said in other chats.',
  noMatch: 'Nothing in the memory matches it well enough.',
  advice: 'It asks for help that may depend on the person, so it gets the few statements that could bear on it.',
  unsure: 'Earlier messages may help, though that is not sure, so it gets only their best sentences.',
  period: 'It asks about a stretch of time, so it gets what was said then.',
  category: 'It asks for all of one kind of statement, such as preferences or decisions.',
  work: 'It carries on with earlier work, so it gets whole passages, up to the budget.',
  match: 'Earlier messages match it well, so it gets whole passages, up to the budget.',
} as const;

const LIKELY = 0.5;

/** `gathered` is absent when the query was not worth a search. */
export function explainQuery(
  text: string,
  query: Query,
  { strict }: RecallRequest,
  gathered?: Gathered,
): QueryExplanation {
  const need = gathered?.need ?? 'nothing';
  return { need, why: REASONS[strict ? reasonFor(need, query) : 'search'], asks: asks(text), tells: !query.isRequest };
}

function reasonFor(need: QueryExplanation['need'], query: Query): keyof typeof REASONS {
  const { wantsMemory, advice, work, categories } = query.intent;
  if (query.isSmallTalk) return 'smallTalk';
  if (need === 'nothing') return wantsMemory >= LIKELY ? 'noMatch' : 'selfContained';
  if (need === 'statements') return wantsMemory * advice >= LIKELY ? 'advice' : 'unsure';
  if (query.isDateOnly) return 'period';
  if (categories.length > 0) return 'category';
  return work >= LIKELY ? 'work' : 'match';
}

function asks(content: string): boolean {
  const own = [...readingOf({ content })].filter(({ traits }) => !(traits & Trait.borrowed));
  return own.some(({ clauses }) => clauses.some(({ mood }) => mood === 'asked' || mood === 'ordered'));
}
