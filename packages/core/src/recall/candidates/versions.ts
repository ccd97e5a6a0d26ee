import type { Candidate } from './candidate.ts';
import type { Matcher } from './match.ts';

/** Two weak matches that share one word are not two versions of one thing. */
const MIN_SHARE_OF_BEST = 0.75;
/** The share of two messages' terms that they must have in common to be versions of one thing. */
const MIN_OVERLAP = 0.5;
const MAX_COMPARISONS = 8;

/**
 * Tells each of several equal matches how many newer ones there are, and gives it the novelty of the oldest: whoever
 * says a thing first uses the newer words. `candidates` are newest first.
 */
export function countVersions(candidates: readonly Candidate[], matcher: Matcher, project: string | undefined): void {
  const best = candidates.reduce((most, { match }) => Math.max(most, match.passage), 0);
  const strong = candidates.filter(({ match }) => match.passage > 0 && match.passage >= best * MIN_SHARE_OF_BEST);
  for (const alike of Map.groupBy(strong, (candidate) => standing(candidate, matcher, project)).values()) {
    for (const equals of alike.length > 1 ? versions(alike) : []) {
      for (const [age, each] of equals.entries()) {
        each.newerVersions = age;
        each.wording = (equals.at(-1) as Candidate).wording;
      }
    }
  }
}

/** All that the question itself can tell two turns apart by. */
function standing(
  { outline, match, before, askedCategories, isOfPeriod }: Candidate,
  matcher: Matcher,
  project: string | undefined,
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

function versions(alike: readonly Candidate[]): Candidate[][] {
  const groups: { terms: Set<number>; bm25: number; members: Candidate[] }[] = [];
  for (const each of alike) {
    const { analysis, match } = each;
    let terms: Set<number> | undefined;
    const group = groups.find((other) => {
      if (other.bm25 === match.bm25) return true;
      terms ??= analysis.firstTerms();
      return overlap(terms, other.terms) >= MIN_OVERLAP;
    });
    if (group) group.members.push(each);
    else if (groups.length < MAX_COMPARISONS) {
      groups.push({ terms: terms ?? analysis.firstTerms(), bm25: match.bm25, members: [each] });
    }
  }
  return groups.map(({ members }) => members);
}

function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return (2 * shared) / (a.size + b.size);
}
