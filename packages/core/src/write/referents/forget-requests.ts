import { overlap, type Span } from '../../base/spans.ts';
import type { RatedClause } from '../../statements/classifier/classify.ts';
import { LIKELY } from '../../statements/classifier/likely.ts';
import { comesFirst } from '../../statements/shelves.ts';
import { readStatements, type StoredStatement } from '../../statements/stored.ts';
import type { MessageRow, Passage } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { wholeReadingOf } from '../../text/message-reading.ts';
import { isSmallTalk } from '../../text/small-talk.ts';
import { type Word, wordsOf } from '../../text/words.ts';
import { namingWords, termOf } from './mentions.ts';
import { findNamed, ONE_STORY } from './named.ts';
import { isEarlierOfSameSpeaker, turnsBefore } from './turns-before.ts';

/** "Thanks" and a question may lie between a statement and "forget that". */
const TURNS_BACK = 4;
/** The rest of a request is often its reason, which is seldom this likely to last. */
const SURELY_A_STATEMENT = 0.7;

const statementsIn = (row: MessageRow): StoredStatement[] =>
  readStatements(row).statements.filter(({ status }) => status !== 'withdrawn');

const clausesIn = (row: MessageRow, parts: readonly Span[]): Span[] =>
  [...wholeReadingOf(row)]
    .flatMap(({ clauses }) => clauses.map(({ start, end }) => ({ start, end })))
    .filter((clause) => parts.some((part) => overlap(part, clause)));

const wholeOf = ({ content }: MessageRow): Span => ({ start: 0, end: content.length });

/**
 * What a message's `requests` to forget are about, and the words of the message that ask it. They may name their
 * subject, or the rest of the message may, or they may only point back.
 */
export async function whatToForget(
  tx: ReadTransaction,
  row: MessageRow,
  requests: readonly RatedClause[],
  subjects: number,
): Promise<{ meant: Passage[]; asking: Span[] }> {
  // "Forget my diagnosis. I don't want that kept." is one request.
  const request = { row, start: (requests[0] as Span).start, end: (requests.at(-1) as Span).end };
  const isShort = row.content.length <= ONE_STORY;
  const own = statementsIn(row).filter(
    (each) => !overlap(each, request) && (each.isPrivate || each.lasting >= SURELY_A_STATEMENT),
  );
  const asking = isShort
    ? clausesIn(row, [wholeOf(row)]).filter((clause) => !own.some((each) => overlap(each, clause)))
    : [...requests];
  const byName = async (reference: typeof request): Promise<Passage[]> => {
    const words = namingWords(reference, 'forget');
    const named = words.length > 0 ? await findNamed(tx, reference, words, subjects) : [];
    return named.map(({ row: earlier, parts }) =>
      sparing(earlier, clausesIn(earlier, parts), (span) => holdsAny(earlier, span, words)),
    );
  };

  const named = await byName(request);
  const before = own.filter(({ start }) => start < request.start);
  if (named.length > 0)
    return {
      meant: named,
      asking: [...asking, ...before.filter((each) => each.subjects & subjects || each.isPrivate)],
    };
  // "My PIN is 4417. Don't keep that."
  if (before.length > 0) return { meant: [{ row, spans: before }], asking };
  const inChat = await lastSaid(tx, row);
  if (inChat.some((passage) => statementsIn(passage.row).length > 0)) return { meant: inChat, asking };
  const around = isShort && asking.length > requests.length ? await byName({ row, ...wholeOf(row) }) : [];
  return { meant: [around, inChat].find(({ length }) => length > 0) ?? (await lastSaidElsewhere(tx, request)), asking };
}

function holdsAny({ content }: MessageRow, { start, end }: Span, words: readonly Word[]): boolean {
  return wordsOf(content, start, end).some(({ terms }) => words.some((word) => terms.includes(termOf(word))));
}

/** Of the words around what is meant, those that state something else about the person stay. */
function sparing(row: MessageRow, spans: readonly Span[], isMeant: (span: Span) => boolean = () => false): Passage {
  const { statements } = readStatements(row);
  // "My phone number" names "my mobile" in other words, and of a message's statements a secret is the likeliest meant.
  const meant = statements.filter(statements.some(isMeant) ? isMeant : ({ isPrivate }) => isPrivate);
  const subjects = meant.reduce((all, each) => all | each.subjects, 0);
  const standsApart = (each: StoredStatement): boolean =>
    each.profile >= LIKELY.inProfile && !each.isPrivate && (comesFirst(each) || !(each.subjects & subjects));
  const spared = meant.length > 0 ? statements.filter((each) => standsApart(each) && !meant.includes(each)) : [];
  return { row, spans: spans.filter((span) => !spared.some((each) => overlap(each, span))) };
}

/** The last thing that the speaker told in this chat, and what they have typed since. */
async function lastSaid(tx: ReadTransaction, own: MessageRow): Promise<Passage[]> {
  return fromLastStatement(await turnsBefore(tx, own, TURNS_BACK));
}

/** A request that opens a chat and names nothing means the last thing that was told in any. */
async function lastSaidElsewhere({ store }: ReadTransaction, request: Span & { row: MessageRow }): Promise<Passage[]> {
  if (namingWords(request, 'forget').length > 0) return [];
  const rows = await store.page({ filter: { role: 'user' }, order: 'desc', after: request.row, limit: TURNS_BACK });
  return fromLastStatement(rows.filter((row) => isEarlierOfSameSpeaker(row, request.row) && row.statements !== ''));
}

/** `turns` are newest first. The one that told something comes first in the result. */
function fromLastStatement(turns: readonly MessageRow[]): Passage[] {
  // Asking twice must not take one more statement each time.
  const done = turns.findIndex((row) => readStatements(row).statements.some(({ status }) => status === 'withdrawn'));
  const open = done < 0 ? turns : turns.slice(0, done);
  const told = open.findIndex((row) => statementsIn(row).length > 0);
  const meant = open.slice(0, Math.max(told, 0) + 1);
  return [...meant.entries()].reverse().flatMap(([back, row]) => {
    if (row.content.length <= ONE_STORY && isSmallTalk(row.content, wordsOf(row.content))) return [];
    const statements = statementsIn(row);
    // An allergy is not given up on a guess at how far "that" reaches back.
    const spared = back === 0 ? [] : statements.filter((each) => each.kind === 'safety' && !each.isPrivate);
    const spans = clausesIn(row, [wholeOf(row)]).filter((span) => !spared.some((each) => overlap(each, span)));
    return sparing(row, spans);
  });
}
