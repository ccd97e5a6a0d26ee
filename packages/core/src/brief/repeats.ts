import { Analysis } from '../search/layout.ts';
import { chatOf, type Entry } from './entries.ts';

/** Two sentences that share this much of the shorter one's terms, and a few at least, make one point. */
const ALIKE = { share: 0.6, terms: 3 };
/** A term that more statements hold than this tells nothing of their likeness. */
const COMMONEST_TERM = 40;

/** For each entry, the other entries that make the same point in other words, in other chats. */
export function echoesAmong(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const terms = new Map(entries.map((entry) => [entry, termsOf(entry)]));
  const holders = Map.groupBy(
    entries.flatMap((entry) => [...(terms.get(entry) ?? [])].map((term) => ({ term, entry }))),
    ({ term }) => term,
  );
  const sizeOf = (entry: Entry): number => terms.get(entry)?.size ?? 0;
  return new Map(
    entries.map((entry) => {
      const sharing = [...(terms.get(entry) ?? [])]
        .map((term) => holders.get(term) ?? [])
        .filter(({ length }) => length <= COMMONEST_TERM)
        .flat();
      const echoes = [...Map.groupBy(sharing, (holder) => holder.entry)].filter(([other, { length }]) => {
        const needed = Math.max(ALIKE.terms, ALIKE.share * Math.min(sizeOf(entry), sizeOf(other)));
        return length >= needed && chatOf(other.row) !== chatOf(entry.row);
      });
      return [entry, echoes.map(([other]) => other)];
    }),
  );
}

/** The index's terms for the sentences that the statement lies in. */
function termsOf({ row, start, end }: Entry): Set<number> {
  const analysis = new Analysis(row.analysis);
  const own = analysis.sentencesWithin(start, end);
  const terms = new Set<number>();
  let at = 0;
  for (let sentence = 0; sentence <= (own.at(-1) ?? -1); sentence++) {
    const next = at + analysis.termCount(sentence);
    if (own.includes(sentence)) for (; at < next; at++) terms.add(analysis.term(at));
    at = next;
  }
  return terms;
}
