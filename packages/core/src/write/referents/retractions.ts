import type { Span } from '../../base/spans.ts';
import { topicalTerms } from '../../block/topical-terms.ts';
import type { RatedClause } from '../../statements/classifier/classify.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow, Passage } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';

import { wordsOf } from '../../text/words.ts';
import { turnsBefore } from './turns-before.ts';

/** A joke is taken back at once. Anything later is a change of mind. */
const WITHIN_MS = 60 * 60_000;
/** In characters. Of a longer message, only a part that the retraction shares a word with can be meant. */
const LONGEST_JOKE = 400;
/** One that names nothing may only answer the assistant. If less sure than this, it is shown with the statement, unmarked. */
const SURE_IF_BARE = 0.95;

/** What "only joking" or "sorry, I meant eleven" takes back, of the speaker's message before it. */
export async function whatIsRetracted(
  tx: ReadTransaction,
  own: MessageRow,
  retraction: RatedClause,
): Promise<Passage | undefined> {
  const [row] = await turnsBefore(tx, own, 1);
  if (!row || row.pinned || own.createdAt - row.createdAt > WITHIN_MS) return undefined;
  // "I won the lottery! Just kidding." has taken back its own words.
  if (readStatements(own).statements.some((each) => each.end <= retraction.start && each.kind !== 'retract'))
    return undefined;

  const { statements } = readStatements(row);
  const whole = { start: 0, end: own.content.length };
  const said = topicalTerms(own, whole);
  const shared = statements.map((each) => [...topicalTerms(row, each)].filter((term) => said.has(term)).length);
  const mostShared = Math.max(1, ...shared);
  const sharing = statements.filter((_, at) => shared[at] === mostShared);
  const numbered = hasNumber(own, whole) ? statements.filter((each) => hasNumber(row, each)) : [];
  const named = [sharing.filter((each) => numbered.includes(each)), numbered, sharing].find(({ length }) => length > 0);
  if (named) return { row, spans: named };
  if (row.content.length > LONGEST_JOKE || statements.length === 0 || retraction.retracts < SURE_IF_BARE)
    return undefined;
  // A safety fact is given up only if nothing else can be meant.
  const others = statements.filter(({ kind }) => kind !== 'safety');
  return { row, spans: others.length > 0 ? others : statements };
}

function hasNumber({ content }: MessageRow, { start, end }: Span): boolean {
  return wordsOf(content, start, end).some(({ spelling }) => spelling.number !== undefined);
}
