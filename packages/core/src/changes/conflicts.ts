import { MemoryError } from '../base/errors.ts';
import type { Conflict } from '../base/types/recall.ts';
import type { Resolution, SettledConflict } from '../base/types/scope.ts';
import type { Note } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import type { Change, Verdict } from './change.ts';
import { allNotes, CONFLICT, LINK_KINDS, parseLinks, REPLACEMENT, VERDICT } from './notes.ts';
import { readChanges } from './read.ts';
import { quoteChange } from './struck.ts';
import { deleteVerdict, readVerdicts, saveVerdicts } from './verdicts.ts';

/** The open conflicts or the replacements, by the time of their earlier statement. */
export function listChanges(context: ScopeContext, kind: Change['kind']): Promise<Conflict[]> {
  return context.read(async (tx) => {
    const notes: Note[][] = [];
    for (const noteKind of kind === 'conflict' ? [CONFLICT] : [REPLACEMENT, VERDICT]) {
      notes.push(await allNotes(tx.store, noteKind));
    }
    const { links, verdicts } = parseLinks(notes.flat());
    const changes = (await readChanges(tx, seqsOf([...links, ...verdicts]))).filter((change) => change.kind === kind);
    if (changes.length === 0) return [];
    return changes.map(await quoterOf(tx, changes));
  });
}

export function listVerdicts(context: ScopeContext): Promise<SettledConflict[]> {
  return context.read(async (tx) => {
    const verdicts = await readVerdicts(tx);
    if (verdicts.length === 0) return [];
    const quote = await quoterOf(tx, verdicts);
    return verdicts.map((verdict) => ({ ...quote(verdict), verdict: verdict.kind }));
  });
}

function seqsOf(pairs: readonly (Change | Verdict)[]): number[] {
  return [...new Set(pairs.flatMap(({ earlier, later }) => [earlier.seq, later.seq]))];
}

async function quoterOf(
  tx: ReadTransaction,
  pairs: readonly (Change | Verdict)[],
): Promise<(pair: Change | Verdict) => Conflict> {
  const rows = new Map((await tx.store.messagesBySeq(seqsOf(pairs))).map((row) => [row.seq, row]));
  return (pair) => quoteChange(pair, (seq) => rows.get(seq));
}

export function withdrawVerdict(context: ScopeContext, id: string): Promise<void> {
  return context.write(async (tx) => {
    const verdict = (await readVerdicts(tx)).find((each) => each.id === id);
    if (!verdict) {
      const message = `There is no verdict ${JSON.stringify(id)} in this scope. verdicts() lists those given.`;
      throw new MemoryError('NOT_FOUND', message);
    }
    await deleteVerdict(tx, verdict);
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
