import { coversMost, type Span } from '../base/spans.ts';
import type { StoredMessage } from '../base/types/messages.ts';
import { type Change, seqsOf } from '../changes/pairs.ts';
import { changesToStatementsOf, readChanges } from '../changes/read.ts';
import { type KnownStatement, type MessageRecord, passOnWorth, recordsOf } from '../changes/records.ts';
import { toStoredMessage } from '../changes/stored-message.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';

/**
 * What a block is for. The `profile`, the `brief` and a `turn` come unasked. A `search` was asked for, and a
 * `transcript` is a chat's own history.
 */
export type Audience =
  | { purpose: 'profile' | 'brief' | 'search' | 'transcript' }
  | { purpose: 'turn'; isAbout(statement: KnownStatement, row: MessageRow): boolean };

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
): Material {
  const records = recordsOf(rows, changes, now);
  const isStanding = audience.purpose === 'profile' || audience.purpose === 'brief';
  if (isStanding) passOnWorth(records, changes);
  const messages = new Map<number, Admitted>();
  for (const [seq, { row, statements, categories }] of records) {
    const withheld = statements.filter((statement) => !mayShow(statement, row, audience));
    messages.set(seq, { row: withheld.reduce(blankIfWithdrawn, row), statements, categories, withheld });
  }

  const isShown = (side: StatementRef): boolean =>
    messages.get(side.seq)?.withheld.every((span) => !coversMost(span, side)) ?? false;
  // Newest first, since a successor may itself be held back for want of its own.
  for (const { kind, earlier, later } of audience.purpose === 'transcript' ? [] : changes.toReversed()) {
    if (kind === 'replaced' && (isStanding || !isShown(later))) messages.get(earlier.seq)?.withheld.push(earlier);
  }
  const showsChanges = audience.purpose !== 'profile' && audience.purpose !== 'transcript';
  return {
    messages,
    changes: showsChanges ? changes.filter(({ earlier, later }) => isShown(earlier) && isShown(later)) : [],
  };
}

/** Spaces keep every offset true, and leave nothing that a later step could let slip. */
function blankIfWithdrawn(row: MessageRow, { status, start, end }: KnownStatement): MessageRow {
  if (status !== 'withdrawn') return row;
  return { ...row, content: row.content.slice(0, start) + ' '.repeat(end - start) + row.content.slice(end) };
}

/** These messages, with those that replaced or dispute them. `allows` rules out any of either. */
export async function readMaterial(
  tx: ReadTransaction,
  seqs: readonly number[],
  { audience, now, allows = () => true }: { audience: Audience; now: number; allows?: (seq: number) => boolean },
): Promise<Material> {
  const changes = await readChanges(tx, seqs);
  const wanted = [...seqs, ...seqsOf(changes)].filter(allows);
  return admit(wanted.length > 0 ? await tx.store.messagesBySeq(wanted) : [], changes, audience, now);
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
