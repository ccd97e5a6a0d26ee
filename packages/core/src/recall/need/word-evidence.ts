import { rarity } from '../../search/bm25.ts';
import { countEntries } from '../../search/entries.ts';
import type { IndexState } from '../../store/scope-context.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { RELATED_WEIGHT } from '../candidates/terms.ts';
import { repeatsRequest } from './repeats.ts';

/** How well the best turn, read with the one before it, accounts for a prompt. */
export interface WordEvidence {
  /** The share of the prompt's words that it holds, each weighted by its rarity. A word never seen is the rarest. */
  cover: number;
  /** The summed rarity of those words, in units of a word that was said once. A long prompt is judged by this. */
  evidence: number;
  /** The user has spoken of a thing that the prompt calls by name, or calls "my" or "our". */
  knowsSubject: boolean;
  /** The prompt names people or things, and the memory knows none of them. "My Pi" is no stranger. */
  namesStrangers: boolean;
}

export function wordEvidenceOf(
  { candidates, terms }: FoundCandidates,
  { query, speakers }: Comparison,
  index: IndexState,
): WordEvidence {
  const placeOf = new Map(terms.flatMap((each, place) => each.terms.map((term) => [term, place] as const)));
  const rarityOf = (term: number): number => rarity(countEntries(terms[placeOf.get(term) ?? -1]?.entries), index);
  const strangers = [...query.names].filter((name) => !placeOf.has(name) && !speakers.has(name)).length;
  const namesOwn = [...query.names].some((name) => query.owned.has(name));
  const topical = query.words.filter((word) =>
    word.some((term) => !query.asides.has(term) && !query.borrowed.has(term)),
  );
  const words = (topical.length > 0 ? topical : query.words).map((word) => {
    const [stem = 0] = word;
    const weight = speakers.has(stem) ? Math.min(rarityOf(stem), 2) : rarityOf(stem);
    // A part or a looser form of the word earns as much as it is rare.
    const credits = word.map((term) => ({ place: placeOf.get(term), credit: Math.min(weight, rarityOf(term)) }));
    const [relative] = query.related.get(stem) ?? [];
    if (relative !== undefined) {
      credits.push({ place: placeOf.get(relative), credit: RELATED_WEIGHT * Math.min(weight, rarityOf(relative)) });
    }
    // A prompt that also names strangers may only share a name with the memory by chance.
    const isSubject = query.owned.has(stem) || (strangers === 0 && query.names.has(stem));
    return { stem, weight, credits, isSubject };
  });

  let most = 0;
  let knowsSubject = false;
  for (const candidate of candidates) {
    if (candidate.match.bm25 === 0 || repeatsRequest(candidate, query)) continue;
    let held = 0;
    for (const { stem, weight, credits, isSubject } of words) {
      let earned = isSpokenBy(candidate, stem) ? weight : 0;
      for (const { place, credit } of credits) if (credit > earned && holds(candidate, place)) earned = credit;
      if (isSubject && earned >= weight / 2 && candidate.outline.role === 'user') knowsSubject = true;
      held += earned;
    }
    most = Math.max(most, held);
  }
  return {
    cover: most / (words.reduce((sum, { weight }) => sum + weight, 0) || 1),
    evidence: most / rarity(1, index),
    knowsSubject,
    namesStrangers: strangers > 0 && strangers === query.names.size && !namesOwn,
  };
}

function holds({ match, before }: Candidate, place: number | undefined): boolean {
  if (place === undefined) return false;
  return match.passageTerms.includes(place) || (!!before?.match.question && before.match.passageTerms.includes(place));
}

function isSpokenBy({ analysis }: Candidate, term: number): boolean {
  return analysis.speakerTerm(0) === term || analysis.speakerTerm(1) === term;
}
