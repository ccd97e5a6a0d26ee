import { KINDS, SYNONYMS } from '../../text/english/related-words.ts';
import { stemsOf, type Word } from '../../text/words.ts';

/** Each is a read of the index. */
const MAX_RELATED_TERMS = 96;
/** A longer prompt has enough words of its own. */
const MAX_WORDS = 24;

/** General words are looked up by their first letters, so that a cold process stems a few of them and not hundreds. */
const PREFIX = 3;

let listsByPrefix: Map<string, { general: string; particular: string }[]> | undefined;
const termsByList = new Map<string, number[]>();

/** For each word of `text` that may stand for others, the terms of those others, by its stem. No term comes twice. */
export function relatedTerms(words: readonly Word[], text: string): Map<number, number[]> {
  const related = new Map<number, number[]>();
  if (words.length > MAX_WORDS) return related;
  listsByPrefix ??= Map.groupBy(allLists(), ({ general }) => general.slice(0, PREFIX));
  const taken = new Set(words.flatMap(({ terms }) => terms));
  let room = MAX_RELATED_TERMS;
  for (const {
    start,
    end,
    terms: [stem = 0],
  } of words) {
    const prefix = text.slice(start, Math.min(end, start + PREFIX)).toLowerCase();
    const lists = (listsByPrefix.get(prefix) ?? []).filter(({ general }) => stemsOfList(general)[0] === stem);
    const all = new Set(lists.flatMap(({ particular }) => stemsOfList(particular)));
    const terms = [...all].filter((term) => !taken.has(term)).slice(0, room);
    for (const term of terms) taken.add(term);
    room -= terms.length;
    if (terms.length > 0) related.set(stem, terms);
  }
  return related;
}

function allLists(): { general: string; particular: string }[] {
  return [...KINDS, ...SYNONYMS.map((group) => [group, group] as const)].flatMap(([generals, particular]) =>
    generals.split(' ').map((general) => ({ general, particular })),
  );
}

function stemsOfList(list: string): number[] {
  const stems = termsByList.get(list) ?? stemsOf(list);
  termsByList.set(list, stems);
  return stems;
}
