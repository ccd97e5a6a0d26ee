import { DAY_MS, startOfDay } from '../../base/calendar.ts';
import { isRecord } from '../../base/fields.ts';
import type { ExtractedStatement, ExtractorBatch } from '../../base/types/extractor.ts';
import { shortId } from './prompt.ts';

/** Some servers ignore the schema, and their models then put the JSON in a fence. */
const FENCED = /^\s*```(?:json)?\s([\s\S]*)```\s*$/;
/** With or without the weekday that the prompt's own dates have. */
const DAY = /^(\d{4}-\d\d-\d\d)(?: [A-Za-z]+)?$/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(FENCED.exec(text)?.[1] ?? text);
  } catch {
    // The parser's own message quotes the text, and a warning is likely to be logged.
    throw new Error("the model's answer is not JSON");
  }
}

/** A model's answer as one list for each message. The fields are checked later, as any extractor's are. */
export function parseAnswer(output: unknown, { messages, known, timeZone }: ExtractorBatch): ExtractedStatement[][] {
  const answer = typeof output === 'string' ? parseJson(output) : output;
  const statements = isRecord(answer) ? answer.statements : undefined;
  if (!Array.isArray(statements) || !statements.every(isRecord))
    throw new Error("the model's answer has no list of statements");
  const realIds = new Map<unknown, string>(known.map(({ id }, at) => [shortId(at), id]));
  const toIds = (ids: unknown): unknown => (Array.isArray(ids) ? ids.map((id) => realIds.get(id) ?? id) : ids);

  const lists = messages.map((): ExtractedStatement[] => []);
  for (const given of statements) {
    const at = messages.length === 1 ? 0 : Number(given.message) - 1;
    const [list, message] = [lists[at], messages[at]];
    if (!list || !message) throw new Error("the model's answer names a message that it was not given");
    const { id, quote, category, kind, profile, replaces, withdraws, private: subject } = given;
    const isPrivate = typeof subject === 'string' || subject === true;
    const until = endOf(given.until, timeZone);
    list.push({
      id,
      quote,
      category,
      kind,
      profile,
      ...(subject === null && { private: false }),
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

/** The last moment of a day. Anything else is left as it is, and `null` to the built-in reading. */
function endOf(until: unknown, timeZone: string): unknown {
  const day = Date.parse(DAY.exec(String(until))?.[1] ?? '') / DAY_MS;
  return Number.isNaN(day) ? (until ?? undefined) : startOfDay(day + 1, timeZone) - 1;
}
