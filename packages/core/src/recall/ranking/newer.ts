import type { Analysis } from '../../search/layout.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import type { Ranked } from './ranked.ts';

/** Two weak matches that share one word are not two versions of one thing. */
const MIN_SHARE_OF_BEST = 0.75;
/** The share of two messages' terms that they must have in common to be versions of one thing. */
const MIN_OVERLAP = 0.5;
const MAX_COMPARISONS = 8;
const MAX_TERMS_COMPARED = 64;
/** The tenth version of a thing has a third of the odds of the newest, so that versions do not fill the budget. */
const FADE = 0.5;

/**
 * Among equal matches the newer wins. The fitted signals would have it the other way, since whoever says a thing first
 * uses the newer words. So the equals swap scores until those fall with age. `ranked` is newest first.
 */
export function favourNewer(ranked: readonly Ranked[], comparison: Comparison): void {
  const best = ranked.reduce((most, { candidate }) => Math.max(most, candidate.match.passage), 0);
  const strong = ranked.filter(
    ({ candidate }) => candidate.match.passage > 0 && candidate.match.passage >= best * MIN_SHARE_OF_BEST,
  );
  for (const alike of Map.groupBy(strong, ({ candidate }) => standing(candidate, comparison)).values()) {
    for (const equals of alike.length > 1 ? versions(alike) : []) {
      const scores = equals.map(({ score }) => score).sort((a, b) => b - a);
      for (const [age, each] of equals.entries()) {
        const score = (scores[age] as number) - FADE * Math.log1p(age);
        each.newer = score - each.score;
        each.score = score;
      }
    }
  }
}

/** All that the question itself can tell two turns apart by. */
function standing(
  { outline, match, before, askedCategories, isOfPeriod }: Candidate,
  { matcher, project }: Comparison,
): string {
  return [
    outline.role,
    outline.name,
    match.passage,
    match.statement > 0,
    before?.match.question ? matcher.coverTogether([match, before.match]) : match.passage,
    outline.project === project,
    isOfPeriod,
    askedCategories,
  ].join('\0');
}

function versions(alike: readonly Ranked[]): Ranked[][] {
  const groups: { terms: Set<number>; bm25: number; members: Ranked[] }[] = [];
  for (const each of alike) {
    const { analysis, match } = each.candidate;
    let terms: Set<number> | undefined;
    const group = groups.find((other) => {
      if (other.bm25 === match.bm25) return true;
      terms ??= firstTermsOf(analysis);
      return overlap(terms, other.terms) >= MIN_OVERLAP;
    });
    if (group) group.members.push(each);
    else if (groups.length < MAX_COMPARISONS) {
      groups.push({ terms: terms ?? firstTermsOf(analysis), bm25: match.bm25, members: [each] });
    }
  }
  return groups.map(({ members }) => members);
}

function firstTermsOf(analysis: Analysis): Set<number> {
  const terms = new Set<number>();
  for (let i = 0; i < Math.min(analysis.terms, MAX_TERMS_COMPARED); i++) terms.add(analysis.term(i));
  return terms;
}

function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return (2 * shared) / (a.size + b.size);
}
