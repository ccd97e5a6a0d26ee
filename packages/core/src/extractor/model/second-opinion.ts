import { overlap, type Span } from '../../base/spans.ts';
import type { ExtractedStatement } from '../../base/types/extractor.ts';
import type { Classifier } from '../../statements/classifier/classify.ts';
import { redactSecrets } from '../../text/secrets/secrets.ts';

/** Below these the classifier is often wrong, and the model is the better judge. */
const SURE = { ofSecret: 0.6, ofSafety: 0.7 };

/**
 * A weak model gives answers that are sound in form and random in sense. It may not clear a secret that the classifier
 * is sure of, and an answer that loses a sure safety fact is set aside.
 */
export function withSecondOpinion(
  content: string,
  statements: ExtractedStatement[],
  classify: Classifier,
): ExtractedStatement[] | null {
  const { clauses, whole } = classify({ content }, 'user');
  const safety = clauses.filter(({ kind, sureness }) => kind === 'safety' && sureness >= SURE.ofSafety);
  const kept = statements.filter(accountsForIt).flatMap(({ quote }) => placeOf(quote, content));
  if (safety.length > 0 && !safety.some((clause) => kept.some((span) => overlap(span, clause)))) return null;

  const tellsSecret =
    [...clauses, whole].some((rating) => rating && rating.privacy >= SURE.ofSecret) ||
    redactSecrets(content) !== content;
  return tellsSecret ? statements.map((each) => ({ ...each, private: each.private || undefined })) : statements;
}

/** It keeps the words at hand, or gives a reason not to. */
function accountsForIt({ profile, private: isPrivate, kind, replaces }: ExtractedStatement): boolean {
  return (
    profile !== false || isPrivate === true || kind === 'borrowed' || kind === 'forget' || Boolean(replaces?.length)
  );
}

function placeOf(quote: unknown, content: string): Span[] {
  const words = String(quote).trim();
  const start = content.indexOf(words);
  return start < 0 ? [] : [{ start, end: start + words.length }];
}
