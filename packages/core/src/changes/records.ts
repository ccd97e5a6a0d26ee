import { overlap } from '../base/spans.ts';
import type { Category } from '../base/types/messages.ts';
import { readStatements, type StoredStatement } from '../statements/stored.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import { whatIsLeft } from '../text/cut.ts';
import { type Change, seqsOf } from './pairs.ts';
import { readChanges } from './read.ts';

/** The one record of a statement: its stored labels, with the changes of mind and the time reckoned into `status`. */
export interface KnownStatement extends StoredStatement {
  /** The changes that replaced it, or items that it lists. */
  replacements: Change[];
  /** It replaced an earlier statement. Only `passOnWorth` sets this. */
  isNews: boolean;
}

/** A message with all that is known of its statements. */
export interface MessageRecord {
  row: MessageRow;
  statements: KnownStatement[];
  categories: Category[];
}

/** `changes` may be of any messages. */
export function recordOf(row: MessageRow, changes: readonly Change[], now: number): MessageRecord {
  const { statements, categories } = readStatements(row);
  const own = changes.filter(({ kind, earlierSeq }) => earlierSeq === row.seq && kind === 'replaced');
  const know = (statement: StoredStatement): KnownStatement => {
    const replacements = own.filter(({ earlier }) => overlap(earlier, statement));
    const cuts = replacements.map(({ earlier }) => earlier);
    const isReplaced = cuts.length > 0 && whatIsLeft(row.content, statement, cuts).length === 0;
    const isOver = statement.until !== undefined && statement.until <= now;
    if (statement.status === 'holds') statement.status = isReplaced ? 'replaced' : isOver ? 'ended' : 'holds';
    return Object.assign(statement, { replacements, isNews: false });
  };
  return { row, statements: statements.map(know), categories };
}

export function recordsOf(
  rows: readonly MessageRow[],
  changes: readonly Change[],
  now: number,
): Map<number, MessageRecord> {
  const bySeq = Map.groupBy(changes, ({ earlierSeq }) => earlierSeq);
  return new Map(rows.map((row) => [row.seq, recordOf(row, bySeq.get(row.seq) ?? [], now)]));
}

/** What replaces or disputes a statement matters as much as that did, however lightly it was said. Oldest first. */
export function passOnWorth(messages: ReadonlyMap<number, MessageRecord>, changes: readonly Change[]): void {
  const at = (ref: StatementRef): KnownStatement | undefined =>
    messages.get(ref.seq)?.statements.find((statement) => overlap(statement, ref));
  for (const { kind, earlier, later } of changes) {
    const [before, message] = [at(earlier), messages.get(later.seq)];
    if (!before || !message) continue;
    let after = at(later);
    if (!after) {
      // After a silent shift, the passing remark is all there is to say what holds now.
      const alone = { start: later.start, end: later.end };
      const unlabelled = { status: 'holds', isProfileDecided: false, date: undefined, until: undefined } as const;
      after = { ...before, ...alone, ...unlabelled, alone, wording: later.seq, leans: true, replacements: [] };
      message.statements.push(after);
    }
    if (after.kind !== 'retract') after.lasting = Math.max(after.lasting, before.lasting);
    const isOwnNews = message.row.role === 'user' && message.row.origin !== 'model' && after.kind !== 'retract';
    if (!after.isProfileDecided && isOwnNews) after.profile = Math.max(after.profile, before.profile);
    after.isAddress ||= before.isAddress;
    after.isNews ||= kind === 'replaced';
  }
}

/** These messages, with what they have inherited from those that they changed. */
export async function readRecords(
  tx: ReadTransaction,
  rows: readonly MessageRow[],
  now: number,
): Promise<MessageRecord[]> {
  const seqs = new Set(rows.map(({ seq }) => seq));
  const changes = await readChanges(tx, [...seqs]);
  const partners = await tx.store.messagesBySeq(seqsOf(changes).filter((seq) => !seqs.has(seq)));
  const messages = recordsOf([...rows, ...partners], changes, now);
  passOnWorth(messages, changes);
  return rows.map(({ seq }) => messages.get(seq) as MessageRecord);
}
