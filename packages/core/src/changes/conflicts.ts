import { MemoryError } from '../base/errors.ts';
import type { Conflict } from '../base/types/recall.ts';
import type { Resolution } from '../base/types/scope.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import type { Change, Verdict } from './change.ts';
import { allNotes, CONFLICT, LINK_KINDS, parseLinks, VERDICT } from './notes.ts';
import { readChanges } from './read.ts';
import { saveVerdicts } from './verdicts.ts';

/** The open conflicts, by the time of their earlier statement. */
export function listConflicts(context: ScopeContext): Promise<Conflict[]> {
  return context.read(async (tx) => {
    const { links } = parseLinks(await allNotes(tx.store, CONFLICT));
    if (links.length === 0) return [];
    const seqsOf = (changes: Change[]): number[] => changes.flatMap(({ earlier, later }) => [earlier.seq, later.seq]);
    const open = (await readChanges(tx, seqsOf(links))).filter(({ kind }) => kind === 'conflict');
    const contents = new Map((await tx.store.messagesBySeq(seqsOf(open))).map((row) => [row.seq, row.content]));
    const quote = ({ seq, start, end }: StatementRef): string => contents.get(seq)?.slice(start, end) ?? '';
    return open.map(({ id, earlier, later }) => ({
      id,
      earlier: earlier.id,
      later: later.id,
      quotes: [quote(earlier), quote(later)],
    }));
  });
}

/** Settling the same thing again is allowed, and the last verdict stands. */
export function resolveConflict(context: ScopeContext, { id, verdict }: Resolution): Promise<void> {
  return context.write(async (tx) => {
    const pairs = (await pairsWithId(tx, id)) ?? (await replacementsIn(tx, id));
    if (pairs.length === 0) {
      throw new MemoryError(
        'NOT_FOUND',
        `${JSON.stringify(id)} is neither a conflict nor a message with a replaced statement in this scope. conflicts() lists the open ones.`,
      );
    }
    await saveVerdicts(
      tx,
      pairs.map((pair) => ({ id: pair.id, kind: verdict, earlier: pair.earlier, later: pair.later })),
    );
  });
}

async function pairsWithId(tx: ReadTransaction, id: string): Promise<(Change | Verdict)[] | undefined> {
  // A message's id need not be ASCII, as a note's key must.
  if (!/^c[\da-f]+$/.test(id)) return undefined;
  const found = await tx.store.noteRanges(
    LINK_KINDS.map((kind) => ({ kind, from: id, to: `${id} `, order: 'asc', limit: 1 })),
  );
  const { links, verdicts } = parseLinks(found.flat());
  return links.length + verdicts.length > 0 ? [...links, ...verdicts] : undefined;
}

/** Failing any, the verdicts already given on the message, so that undoing a replacement can be undone. */
async function replacementsIn(tx: ReadTransaction, messageId: string): Promise<(Change | Verdict)[]> {
  const seqs = await tx.store.seqsById([messageId]);
  const isOwn = ({ earlier }: Change | Verdict): boolean => earlier.id === messageId;
  const replaced = (await readChanges(tx, seqs)).filter((change) => change.kind === 'replaced' && isOwn(change));
  return replaced.length > 0 ? replaced : parseLinks(await tx.store.notesFrom([VERDICT], seqs)).verdicts.filter(isOwn);
}
