import { coversMost, type Span } from '../base/spans.ts';
import type { StoredMessage } from '../base/types/messages.ts';
import { type Change, seqsOf } from '../changes/pairs.ts';
import { changesToStatementsOf, readChanges } from '../changes/read.ts';
import { type KnownStatement, type MessageRecord, passOnWorth, recordsOf } from '../changes/records.ts';
import { toStoredMessage } from '../changes/stored-message.ts';
import { Analysis } from '../search/layout.ts';
import { speaksForThemselves } from '../statements/worth.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import { Trait } from '../text/english/traits.ts';
import type { Bearing } from './bearing.ts';
import { partsGivingAway, type SecretsInView, secretsInView } from './replies-to-secrets.ts';
import { findSequels, type Sequel } from './sequels.ts';

/**
 * What a block is for. The `profile`, the `brief` and a `turn` come unasked. A `search` was asked for, and a
 * `transcript` is a chat's own history.
 */
export type Audience =
  | { purpose: 'profile' | 'brief' | 'search' | 'transcript' }
  | {
      purpose: 'turn';
      isAbout(statement: KnownStatement, row: MessageRow): boolean;
      /** Whether it has enough words in common with this part of a message to be taken to mean it. */
      asksFor(row: MessageRow, part: Span): boolean;
    };

/** Older news than this has been followed by more on the same subject, or has long been in the profile. */
const NEWS_READ = 40;

/** A message that has passed the door. Its row no longer holds any withdrawn words. */
export interface Admitted extends MessageRecord {
  /** The stretches that this block must not show. */
  withheld: Span[];
  /** For a shared scope's message: that scope's label, and what it costs a line. */
  from?: { label: string; tokens: number };
}

/** All that a block may be made of. Only the door makes it. */
export interface Material {
  messages: ReadonlyMap<number, Admitted>;
  /** The changes that may be shown, each side beside the other. Oldest first. */
  changes: readonly Change[];
  /** What must come with a statement, though it is not known to change it. */
  sequels: readonly Sequel[];
  /** Pins that were not even read, since so many could never fit. */
  unreadPins?: number;
}

/** The one rule for what a model may be shown. */
function mayShow(statement: KnownStatement, row: MessageRow, audience: Audience): boolean {
  const { status, isPrivate, replacements } = statement;
  const { purpose } = audience;
  if (status === 'withdrawn') return false;
  if (purpose === 'transcript') return true;
  // Nothing is stored that could be shown as having replaced it.
  if (status === 'replaced' && replacements.length === 0) return false;
  if (purpose === 'search') return true;
  if (isPrivate || status === 'ended') return purpose === 'turn' && audience.isAbout(statement, row);
  return purpose !== 'profile' || !statement.isProfileDecided || statement.profile > 0;
}

/** Every block's messages pass through here. `changes` are those that touch them, oldest first. */
export function admit(
  rows: readonly MessageRow[],
  changes: readonly Change[],
  audience: Audience,
  now: number,
  given: SecretsInView = new Map(),
): Material {
  const records = recordsOf(rows, changes, now);
  const isStanding = audience.purpose === 'profile' || audience.purpose === 'brief';
  if (isStanding) passOnWorth(records, changes);
  const messages = new Map<number, Admitted>();
  for (const [seq, { row, statements, categories }] of records) {
    const barred = statements.filter((statement) => !mayShow(statement, row, audience));
    const withheld = [...barred, ...(audience.purpose === 'turn' ? othersOfThemselves(row, audience) : [])];
    messages.set(seq, { row: barred.reduce(blankIfWithdrawn, row), statements, categories, withheld });
  }
  const isUnasked = isStanding || audience.purpose === 'turn';
  if (isUnasked) withholdRepeats(messages, given, audience);

  const isShown = (side: StatementRef): boolean =>
    messages.get(side.seq)?.withheld.every((span) => !coversMost(span, side)) ?? false;
  // Newest first, since a successor may itself be held back for want of its own.
  for (const { kind, earlier, later } of audience.purpose === 'transcript' ? [] : changes.toReversed()) {
    if (kind === 'replaced' && (isStanding || !isShown(later))) messages.get(earlier.seq)?.withheld.push(earlier);
  }
  const sequels = isUnasked ? findSequels(records.values()) : [];
  // What was replaced is as outdated as before, so only words that the person may not be shown count as missing.
  const isHidden = ({ seq, start }: StatementRef): boolean =>
    messages
      .get(seq)
      ?.statements.some((each) => each.start === start && (each.isPrivate || each.status === 'withdrawn')) ?? false;
  for (const { earlier, later, isClose } of sequels) {
    if (isClose && !isShown(later) && isHidden(later)) messages.get(earlier.seq)?.withheld.push(earlier);
  }
  const areShown = ({ earlier, later }: Change | Sequel): boolean => isShown(earlier) && isShown(later);
  const showsChanges = audience.purpose !== 'profile' && audience.purpose !== 'transcript';
  return { messages, changes: showsChanges ? changes.filter(areShown) : [], sequels: sequels.filter(areShown) };
}

/** The sentences in which a pasted or made-up text says "I". */
function othersOfThemselves(row: MessageRow, audience: Audience & { purpose: 'turn' }): Span[] {
  if (row.role !== 'user' || row.pinned || row.origin !== '') return [];
  const analysis = new Analysis(row.analysis);
  const wanted = Trait.borrowed | Trait.firstPerson;
  const spans: Span[] = [];
  for (let at = 0; at < analysis.sentences; at++)
    if ((analysis.traits(at) & wanted) === wanted) spans.push(analysis.span(at));
  return spans.length > 0 && !audience.asksFor(row, { start: 0, end: row.content.length }) ? spans : [];
}

/** A reply's words are held back with the private statement that they give away. */
function withholdRepeats(messages: ReadonlyMap<number, Admitted>, given: SecretsInView, audience: Audience): void {
  for (const source of messages.values()) {
    const secrets = source.statements.filter((each) => each.isPrivate && source.withheld.includes(each));
    if (secrets.length === 0 || !speaksForThemselves(source.row)) continue;
    for (const { row, withheld } of messages.values()) {
      const wasGiven = given.get(row.seq)?.includes(source.row.seq) ?? false;
      const isAskedFor = (span: Span): boolean => audience.purpose === 'turn' && audience.asksFor(row, span);
      if (row.role === 'assistant' && !row.pinned)
        withheld.push(...partsGivingAway(row, source, secrets, { wasGiven, isAskedFor }));
    }
  }
}

/** Spaces keep every offset true, and leave nothing that a later step could let slip. */
function blankIfWithdrawn(row: MessageRow, { status, start, end }: KnownStatement): MessageRow {
  if (status !== 'withdrawn') return row;
  return { ...row, content: row.content.slice(0, start) + ' '.repeat(end - start) + row.content.slice(end) };
}

export interface Admission {
  audience: Audience;
  now: number;
  /** Rules out a message, whether it is asked for or only comes along. */
  allows?: (seq: number) => boolean;
  /** Needed for whatever comes unasked. */
  bearing?: Bearing;
}

/** These messages, with those that replaced, dispute or may outdate them. */
export async function readMaterial(
  tx: ReadTransaction,
  seqs: readonly number[],
  admission: Admission,
): Promise<Material> {
  const { audience, now, allows = () => true, bearing } = admission;
  const news = seqs.length > 0 ? (bearing?.news.filter(allows).slice(-NEWS_READ) ?? []) : [];
  const changes = await readChanges(tx, [...new Set([...seqs, ...news])]);
  const wanted = new Set([...seqs, ...news, ...seqsOf(changes)].filter(allows));
  const rows = wanted.size > 0 ? await tx.store.messagesBySeq([...wanted]) : [];
  const { near, given } = await secretsInView(tx, rows, bearing?.secrets ?? []);
  const sources = [...new Set([...near, ...[...given.values()].flat()])].filter((seq) => !wanted.has(seq));
  if (sources.length === 0) return admit(rows, changes, audience, now, given);
  // These are read only to judge the replies by, since a filter may have ruled them out.
  const material = admit([...rows, ...(await tx.store.messagesBySeq(sources))], changes, audience, now, given);
  const isWanted = ({ earlierSeq, laterSeq }: Change | Sequel): boolean =>
    wanted.has(earlierSeq) && wanted.has(laterSeq);
  return {
    messages: new Map([...material.messages].filter(([seq]) => wanted.has(seq))),
    changes: material.changes.filter(isWanted),
    sequels: material.sequels.filter(isWanted),
  };
}

/** A message as a block's result gives it. */
export function toShownMessage(message: Admitted): StoredMessage {
  const statements = message.statements.filter(({ status }) => status !== 'withdrawn');
  return toStoredMessage(statements.length === message.statements.length ? message : { ...message, statements });
}

/** For rows that are shown again, or as they were said: all of each but what is withdrawn. */
export async function asTranscript(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<Admitted[]> {
  const changes = await changesToStatementsOf(tx, rows);
  return [...admit(rows, changes, { purpose: 'transcript' }, Date.now()).messages.values()];
}
