import { DAY_MS, startOfDay } from '../../base/calendar.ts';
import { isRecord } from '../../base/fields.ts';
import type { ExtractedStatement, ExtractorBatch, ExtractorMessage } from '../../base/types/extractor.ts';
import type { Classifier } from '../../statements/classifier/classify.ts';
import { redactSecrets } from '../../text/secrets/secrets.ts';
import { shortId } from './prompt.ts';

/** Some servers ignore the schema, and their models then put the JSON in a fence. */
const FENCED = /^\s*```(?:json)?\s([\s\S]*)```\s*$/;
const SURE_OF_SECRET = 0.6;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(FENCED.exec(text)?.[1] ?? text);
  } catch {
    // The parser's own message quotes the text, and a warning is likely to be logged.
    throw new Error("the model's answer is not JSON");
  }
}

/** A model's answer as one list for each message. The fields are checked later, as any extractor's are. */
export function parseAnswer(
  output: unknown,
  { messages, known, timeZone }: ExtractorBatch,
  classify: Classifier,
): ExtractedStatement[][] {
  const answer = typeof output === 'string' ? parseJson(output) : output;
  const statements = isRecord(answer) ? answer.statements : undefined;
  if (!Array.isArray(statements) || !statements.every(isRecord))
    throw new Error("the model's answer has no list of statements");
  const realIds = new Map<unknown, string>(known.map(({ id }, at) => [shortId(at), id]));
  const toIds = (ids: unknown): unknown => (Array.isArray(ids) ? ids.map((id) => realIds.get(id) ?? id) : ids);

  const tellsSecret = messages.map((message) => surelyTellsSecret(message, classify));
  const lists = messages.map((): ExtractedStatement[] => []);
  for (const given of statements) {
    const at = messages.length === 1 ? 0 : Number(given.message) - 1;
    const [list, message] = [lists[at], messages[at]];
    if (!list || !message) throw new Error("the model's answer names a message that it was not given");
    const { id, quote, category, kind, profile, replaces, withdraws, private: subject } = given;
    const isPrivate = typeof subject === 'string' || subject === true;
    const until = endOf(given.until, timeZone);
    list.push({
      ...{ id, quote, category, kind, profile },
      ...(subject === null && !tellsSecret[at] && { private: false }),
      ...(isPrivate && { private: true, subject: subject === 'other' || subject === true ? undefined : subject }),
      // What is over when it is told has happened, and that never ends.
      until: typeof until === 'number' && until < message.createdAt.getTime() ? undefined : until,
      replaces: kind === 'forget' ? undefined : toIds(replaces),
      // Both fields must agree. An empty list would silence the built-in reading, and a missed request cannot be seen.
      withdraws: kind === 'forget' && Array.isArray(withdraws) && withdraws.length > 0 ? toIds(withdraws) : undefined,
    } as ExtractedStatement);
  }
  return lists;
}

/** A secret that is missed opens every chat, so a model may clear only what the built-in reading is in doubt of. */
function surelyTellsSecret({ content }: ExtractorMessage, classify: Classifier): boolean {
  const { clauses, whole } = classify({ content }, 'user');
  const isSure = [...clauses, whole].some((rating) => rating && rating.privacy >= SURE_OF_SECRET);
  return isSure || redactSecrets(content) !== content;
}

/** The last moment of a day. Anything else is left as it is, and `null` to the built-in reading. */
function endOf(until: unknown, timeZone: string): unknown {
  const day = typeof until === 'string' && /^\d{4}-\d\d-\d\d$/.test(until) ? Date.parse(until) / DAY_MS : Number.NaN;
  return Number.isNaN(day) ? (until ?? undefined) : startOfDay(day + 1, timeZone) - 1;
}
