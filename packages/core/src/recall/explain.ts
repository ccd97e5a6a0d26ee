import type { QueryExplanation } from '../base/types/recall.ts';
import { heldBackOf } from '../block/held-back.ts';
import type { RecallRequest } from '../block/request.ts';
import { statesAnything } from '../statements/shelves.ts';
import type { MessageRow } from '../store/rows.ts';
import { Trait } from '../text/english/traits.ts';
import { readingOf } from '../text/message-reading.ts';
import type { Mood } from '../text/mood.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import type { Candidate } from './candidates/candidate.ts';
import type { Gathered } from './gather.ts';
import { type Intent, intentOf } from './query/intent.ts';
import type { Query } from './query/query.ts';

const REASONS = {
  search: 'A search is given whatever matches, up to the budget.',
  smallTalk: 'It is a greeting, thanks or a go-ahead, which needs nothing from other chats.',
  selfContained: 'It does not seem to depend on anything that was said in other chats.',
  noMatch: 'Nothing in the memory matches it well enough.',
  advice: 'It asks for help that may depend on the person, so it gets the few statements that could bear on it.',
  unsure: 'Earlier messages may help, though that is not sure, so it gets only their best sentences.',
  period: 'It asks about a stretch of time, so it gets what was said then.',
  category:
    'It asks about a kind of thing, such as tools, preferences or decisions, so it gets what is known of that kind.',
  work: 'It carries on with earlier work, so it gets whole passages, up to the budget.',
  match: 'Earlier messages match it well, so it gets whole passages, up to the budget.',
} as const;

const LIKELY = 0.5;
/** From this chance on, words are taken only to ask what the memory holds, as "tell me about my dog" does. */
const LIKELY_LOOK_UP = 0.4;

/** `gathered` is absent when the query was not worth a search. */
export function explainQuery(
  text: string,
  query: Query,
  { strict }: RecallRequest,
  gathered?: Gathered,
): QueryExplanation {
  const need = gathered?.need ?? 'nothing';
  const message = { content: text };
  const moods = moodsOf(message);
  // Beside something told, what looks like an order is often a heading: "Change of plan: …"
  const hasQuestionMark = [...readingOf(message)].some(({ traits }) => traits & Trait.question);
  const isOrder = moods.has('ordered') && (query.isRequest || hasQuestionMark);
  const isInstruction = moods.has('ordered') && query.isEnglish && !isLookUp(query.intent);
  const seqs = gathered?.ranked.map(({ candidate }) => candidate.outline.seq) ?? [];
  const heldBack = gathered ? heldBackOf(gathered.material, seqs) : [];
  return {
    need,
    why: REASONS[strict ? reasonFor(need, query) : 'search'],
    asks: moods.has('asked') || isOrder,
    tells: !query.isRequest || isInstruction,
    ...(heldBack.length > 0 && { heldBack }),
  };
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

/** The moods of the speaker's own clauses. */
export function moodsOf(message: { content: string }): Set<Mood> {
  const own = [...readingOf(message)].filter(({ traits }) => !(traits & Trait.borrowed));
  return new Set(own.flatMap(({ clauses }) => clauses.map(({ mood }) => mood)));
}

export function isLookUp({ wantsMemory, advice, work }: Intent): boolean {
  return wantsMemory * (1 - advice - work) >= LIKELY_LOOK_UP;
}

/** A rule is told as an order, and a question may give a name: "What should I get my wife Hannah?" */
export function tellsAnything(row: MessageRow, { traits }: Candidate, vectors: WordVectors): boolean {
  if (traits & Trait.told || row.pinned) return true;
  const mayHoldFact = moodsOf(row).has('ordered') || (traits & Trait.name) !== 0;
  return mayHoldFact && statesAnything(row) && !isLookUp(intentOf([...readingOf(row)], vectors));
}
