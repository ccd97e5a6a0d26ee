import { DAY_MS } from '../../base/calendar.ts';
import { overlap, type Span } from '../../base/spans.ts';
import type { ExtractedStatement, ExtractorMessage } from '../../base/types/extractor.ts';
import type { Classifier } from '../../statements/classifier/classify.ts';
import { redactSecrets } from '../../text/secrets/secrets.ts';

/** Below these the classifier is often wrong, and the model is the better judge. */
const SURE = { ofSecret: 0.6, ofSafety: 0.7 };
/** A weak model copies the message's own date into `until`. */
const SHORTEST_SAFETY_FACT_MS = DAY_MS;

/**
 * A weak model gives answers that are sound in form and random in sense. It may not clear a secret that the classifier
 * is sure of, one that misquotes may alter nothing earlier, and one that loses a sure safety fact is set aside.
 */
export function withSecondOpinion(
  { content, createdAt }: ExtractorMessage,
  statements: readonly ExtractedStatement[],
  classify: Classifier,
): ExtractedStatement[] | null {
  const { clauses, whole } = classify({ content }, 'user');
  const safety = clauses.filter(({ kind, sureness }) => kind === 'safety' && sureness >= SURE.ofSafety);
  const kept = statements.filter((each) => accountsForIt(each, createdAt)).flatMap((each) => placeOf(each, content));
  if (safety.length > 0 && !safety.some((clause) => kept.some((span) => overlap(span, clause)))) return null;

  const isSecret = [...clauses, whole].some((rating) => rating && rating.privacy >= SURE.ofSecret);
  const tellsSecret = isSecret || redactSecrets(content) !== content;
  const misquotes = statements.some((each) => placeOf(each, content).length === 0);
  return statements.map((each) => ({
    ...each,
    ...(tellsSecret && !each.private && { private: undefined }),
    ...(misquotes && { replaces: undefined, withdraws: undefined }),
  }));
}

/** It keeps the words at hand, or gives a reason not to. */
function accountsForIt(statement: ExtractedStatement, said: Date): boolean {
  const { profile, kind, until, replaces, withdraws } = statement;
  if (kind === 'borrowed' || replaces?.length || withdraws?.length) return true;
  const endsAtOnce = typeof until === 'number' && until < said.getTime() + SHORTEST_SAFETY_FACT_MS;
  return kind !== 'forget' && !endsAtOnce && (profile !== false || statement.private === true);
}

function placeOf({ quote }: ExtractedStatement, content: string): Span[] {
  const words = String(quote).trim();
  const start = words === '' ? -1 : content.indexOf(words);
  return start < 0 ? [] : [{ start, end: start + words.length }];
}
