import { overlap, type Span } from '../../base/spans.ts';
import { spellingOf } from '../../text/spelling.ts';
import type { Sense } from '../../text/word-vectors/sense.ts';
import { type Assertion, assertionOf, type Mention } from '../parse/assertion.ts';
import { IMPLIED_VERBS } from '../parse/change-cues.ts';
import type { SenseOf } from '../parse/senses.ts';

/** A mention, with what the word vectors tell of it. */
export interface Term extends Mention {
  sense: Sense;
}

/** What a claim says. It is worked out from the quote alone, so a stored claim reads as it did when it was new. */
export interface Content extends Omit<Assertion, 'mentions'> {
  /** Without the quantities. */
  terms: Term[];
  values: Term[];
  /** The stems of its terms, and of the verbs that it implies. */
  stems: Set<number>;
  impliedStems: number[];
  /** The things that it lists, each with the comma or "and" that would be left over without it. */
  items: Span[];
}

const IMPLIED_STEMS = new Map([...IMPLIED_VERBS].map(([verb, implied]) => [verb, spellingOf(implied).stemHash]));
/** In words. Anything longer after an "and" is a remark of its own. */
const LONGEST_ITEM = 4;

/** Whether it bears on someone's health or safety. */
export function isMedical({ terms }: Content): boolean {
  return terms.some(({ sense }) => sense.isMedical);
}

export function offerOf({ stance, stem, value }: Term): string {
  return `${stance === 'held'} ${value ? `${value.measure} ${value.value}` : stem}`;
}

export function contentOf(quote: string, senseOf: SenseOf): Content {
  const { mentions, words, phrases, cues } = assertionOf(quote);
  const all = mentions as Term[];
  for (const term of all) term.sense = senseOf(term.word.spelling);
  const terms = all.filter(({ value }) => !value);
  const values = all.filter(({ value }) => value);
  const isOwn = phrases.some(({ subject }) => subject === 'speaker') || terms.every(({ role }) => role !== 'subject');
  const impliedStems = isOwn ? stemsImpliedBy(words) : [];
  const stems = new Set(terms.map(({ stem }) => stem).concat(impliedStems));
  const items = itemsIn(words, all);
  if (items.length > 0) alignItems(all, items);
  return { words, phrases, cues, terms, values, stems, impliedStems, items };
}

/** Every item of a list plays the part that the first does. */
function alignItems(terms: readonly Term[], items: readonly Span[]): void {
  const [first, ...listed] = terms.filter((term) => items.some((item) => overlap(item, term)));
  for (const term of listed) Object.assign(term, { role: first?.role, phrase: first?.phrase });
}

function stemsImpliedBy(words: Assertion['words']): number[] {
  return words.map(({ spelling }) => IMPLIED_STEMS.get(spelling.text)).filter((stem) => stem !== undefined);
}

/** "We use React, Postgres and npm" lists "React,", "Postgres" and "and npm". */
function itemsIn(words: Assertion['words'], mentions: readonly Mention[]): Span[] {
  const joinerAt = words.findLastIndex(({ spelling }) => spelling.text === 'and');
  const joiner = words[joinerAt];
  if (!joiner || words.length - joinerAt - 1 > LONGEST_ITEM) return [];
  const before = mentions.filter(({ end }) => end < joiner.start);
  const last = mentions.at(-1);
  const first = before.findLast(({ phrase }) => phrase === before[0]?.phrase);
  if (!first || !last || last.start < joiner.start || (first === before[0] && first.role === 'subject')) return [];
  const middle = [...Map.groupBy(before.slice(before.indexOf(first) + 1), ({ phrase }) => phrase).values()];
  if (middle.some((item) => item.length > LONGEST_ITEM)) return [];
  const opening = before.filter(({ role, phrase }) => role === first.role && phrase === first.phrase);
  const start = opening.findLast((mention, at) => opening[at - 1]?.end !== mention.start - 1)?.start ?? first.start;
  return [
    { start, end: middle.length > 0 ? first.end + 1 : joiner.end },
    ...middle.map((item) => ({ start: (item[0] as Mention).start, end: (item.at(-1) as Mention).end })),
    { start: middle.length > 0 ? joiner.start : joiner.end + 1, end: (words.at(-1) as Span).end },
  ];
}
