import { MemoryError } from '../base/errors.ts';
import { overlap } from '../base/spans.ts';
import type { Conflict } from '../base/types/recall.ts';
import type { Resolution, SettledConflict } from '../base/types/scope.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import { earlierClaims, relink } from './link.ts';
import { allPairs, type Change, type Pair, seqsOf, verdictsOn } from './pairs.ts';
import { applyVerdicts, readChanges } from './read.ts';
import { type MessageRecord, recordOf } from './records.ts';
import { deleteVerdicts, saveVerdicts } from './verdicts.ts';

/** The open conflicts or the replacements, by the time of their earlier statement. */
export function listChanges(context: ScopeContext, kind: Change['kind']): Promise<Conflict[]> {
  return context.read(async (tx) => {
    const pairs = {
      links: tx.ignoresChanges ? [] : await allPairs(tx, 'links'),
      verdicts: await allPairs(tx, 'verdicts'),
    };
    const changes = applyVerdicts(pairs).filter((change) => change.kind === kind);
    return (await quoted(tx, changes)).map(([conflict]) => conflict);
  });
}

export function listVerdicts(context: ScopeContext): Promise<SettledConflict[]> {
  return context.read(async (tx) => {
    const verdicts = await quoted(tx, await allPairs(tx, 'verdicts'));
    return verdicts.map(([conflict, { kind }]) => ({ ...conflict, verdict: kind }));
  });
}

/** These are handed to models too, so a pair with a withdrawn side is left out. */
async function quoted<Each extends Pair>(tx: ReadTransaction, pairs: readonly Each[]): Promise<[Conflict, Each][]> {
  const rows = await tx.store.messagesBySeq(seqsOf(pairs));
  const messages = new Map(rows.map((row) => [row.seq, recordOf(row, [], 0)]));
  const isWithdrawn = (side: StatementRef): boolean =>
    messages.get(side.seq)?.statements.some((each) => each.status === 'withdrawn' && overlap(each, side)) ?? false;
  return pairs
    .filter(({ earlier, later }) => !isWithdrawn(earlier) && !isWithdrawn(later))
    .map((pair) => [quoteChange(pair, messages), pair]);
}

/** A change as callers see it. An item of a list is quoted with the statement that it stands in. */
export function quoteChange({ id, earlier, later }: Pair, messages: ReadonlyMap<number, MessageRecord>): Conflict {
  const quote = (ref: StatementRef): string => {
    const message = messages.get(ref.seq);
    const { start, end } = message?.statements.find((each) => each.start <= ref.start && ref.end <= each.end) ?? ref;
    return message?.row.content.slice(start, end) ?? '';
  };
  return { id, earlier: earlier.id, later: later.id, quotes: [quote(earlier), quote(later)] };
}

export function withdrawVerdict(context: ScopeContext, id: string): Promise<void> {
  return context.write(async (tx) => {
    const [verdict] = await tx.store.find('verdicts', ['id'], [id]);
    if (!verdict) {
      const message = `There is no verdict ${JSON.stringify(id)} in this scope. verdicts() lists those given.`;
      throw new MemoryError('NOT_FOUND', message);
    }
    await deleteVerdicts(tx, [verdict]);
    await relink(tx, await earlierClaims(tx.store, [verdict]));
  });
}

/** Settling the same thing again is allowed, and the last verdict stands. */
export function resolveConflict(context: ScopeContext, { id, verdict }: Resolution): Promise<void> {
  return context.write(async (tx) => {
    const named = [...(await tx.store.find('links', ['id'], [id])), ...(await tx.store.find('verdicts', ['id'], [id]))];
    const pairs = named.length > 0 ? named : await replacementsIn(tx, id);
    if (pairs.length === 0) {
      throw new MemoryError(
        'NOT_FOUND',
        `${JSON.stringify(id)} is neither a conflict nor a message with a replaced statement in this scope. conflicts() lists the open ones.`,
      );
    }
    await saveVerdicts(
      tx,
      pairs.map((pair) => ({ ...pair, kind: verdict })),
    );
  });
}

/** Failing any, the verdicts already given on the message, so that undoing a replacement can be undone. */
async function replacementsIn(tx: ReadTransaction, messageId: string): Promise<Pair[]> {
  const seqs = await tx.store.seqsById([messageId]);
  const isOwn = ({ earlier }: Pair): boolean => earlier.id === messageId;
  const replaced = (await readChanges(tx, seqs)).filter((change) => change.kind === 'replaced' && isOwn(change));
  return replaced.length > 0 ? replaced : (await verdictsOn(tx, seqs)).filter(isOwn);
}
