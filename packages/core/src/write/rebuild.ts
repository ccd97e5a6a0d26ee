import { storedClaims } from '../changes/chains.ts';
import { recordChanges } from '../changes/filing.ts';
import { allPairs } from '../changes/pairs.ts';
import { indexRows, resetIndex } from '../search/update.ts';
import type { ScopeContext, ScopeState, WriteTransaction } from '../store/scope-context.ts';
import { type Analysed, type AnalysisSettings, analyseAll, DERIVED_VERSION } from './analysis/analyse.ts';

/** Other writers wait for one step at a time. */
const ROWS_PER_STEP = 400;

type AsFound = Pick<ScopeContext, 'read' | 'write'>;

/** Whether derived data is missing: all of it after an upgrade, or the links of what was stored with `changes: false`. */
export function isStale(state: ScopeState, { changes }: AnalysisSettings): boolean {
  return (
    state.derivedVersion < DERIVED_VERSION ||
    state.rebuiltUpTo !== undefined ||
    (changes && state.unlinkedFrom !== undefined)
  );
}

/**
 * One write's worth, analysed before the lock is taken. Progress is in the scope's state, so any
 * process can go on from where another stopped. `asFound` must not itself rebuild.
 */
export async function rebuildStep(asFound: AsFound, settings: AnalysisSettings): Promise<void> {
  const { state, rows } = await asFound.read(async (tx) => {
    const { rebuiltUpTo, unlinkedFrom = Infinity } = tx.state;
    const after = rebuiltUpTo ?? Math.min(unlinkedFrom - 1, tx.state.lastSeq);
    return { state: tx.state, rows: await tx.store.messagesAfter(after, ROWS_PER_STEP) };
  });
  if (state.derivedVersion < DERIVED_VERSION) return asFound.write(startOver);
  if (!isStale(state, settings)) return;
  const analysed = await analyseAll(rows, settings);
  await asFound.write(async (tx) => {
    if (JSON.stringify(tx.state) !== JSON.stringify(state)) return;
    await (state.rebuiltUpTo === undefined ? linkStep(tx, analysed) : storeStep(tx, analysed));
  });
}

async function startOver(tx: WriteTransaction): Promise<void> {
  // Another process may have got here first.
  if (tx.state.derivedVersion >= DERIVED_VERSION) return;
  await resetIndex(tx);
  for (const table of ['claims', 'topics', 'links'] as const) await tx.store.empty(table);
  const hasVerdicts = (await allPairs(tx, 'verdicts')).length > 0;
  const fresh = { derivedVersion: DERIVED_VERSION, rebuiltUpTo: 0, messages: 0, hasVerdicts };
  Object.assign(tx.state, fresh, { latestClaim: undefined, unlinkedFrom: undefined });
}

async function storeStep(tx: WriteTransaction, analysed: Analysed[]): Promise<void> {
  const { store, state } = tx;
  const rows = analysed.map(({ row }) => row);
  await store.updateMessages(rows);
  state.rebuiltUpTo = rows.at(-1)?.seq ?? state.rebuiltUpTo;
  state.messages += rows.length;
  await indexRows(tx, rows);
  await recordChanges(tx, analysed);
  if (rows.length < ROWS_PER_STEP) delete state.rebuiltUpTo;
}

async function linkStep(tx: WriteTransaction, analysed: Analysed[]): Promise<void> {
  const seqs = analysed.map(({ row }) => row.seq);
  const filed = new Set((await storedClaims(tx.store, seqs)).map(({ ref }) => ref.seq));
  await recordChanges(
    tx,
    analysed.filter(({ row }) => !filed.has(row.seq)),
  );
  tx.state.unlinkedFrom = seqs.length < ROWS_PER_STEP ? undefined : Math.max(...seqs) + 1;
}
