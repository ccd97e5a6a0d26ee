import type { StatementRef } from '../statements/statement-ref.ts';
import { compareStatements, isSameStatement } from '../statements/statement-ref.ts';
import type { Note } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { seqInKey, seqsFiledAfter } from './chains.ts';
import type { Change, Verdict } from './change.ts';
import { CONFLICT, LINK_KINDS, type Links, PASSING, parseLinks, REPLACEMENT, STANDING, VERDICT } from './notes.ts';

/** Verdicts are primary data, and stay. */
export const REBUILDABLE_KINDS: string[] = [STANDING, PASSING, REPLACEMENT, CONFLICT];

/** How far a topic is read on when a successor was itself replaced. No usual budget holds so long a history. */
const MAX_HISTORY = 100;

/**
 * The changes that touch these messages, and those of their successors up to what holds now, oldest first.
 * A statement or an item is the `earlier` of one change at most. It takes one trip where nothing changed, two where a thing
 * changed once, and four however often it changed.
 */
export async function readChanges(tx: ReadTransaction, seqs: readonly number[]): Promise<Change[]> {
  if (seqs.length === 0) return [];
  const { store } = tx;
  const kinds = tx.ignoresChanges ? [VERDICT] : LINK_KINDS;
  const own = await store.notesFrom(kinds, seqs);
  const read = new Set(seqs);
  // A conflict is over if either side was replaced or settled, and that is filed under that side.
  const partners = pairsIn(own)
    .flatMap(({ kind, earlier, later }) => (kind === 'conflict' ? [earlier.seq, later.seq] : [later.seq]))
    .filter((seq) => !read.has(seq));
  if (partners.length === 0) return applyVerdicts(parseLinks(own));

  const { [STANDING]: filed = [], link: near = [] } = Object.groupBy(
    await store.notesFrom([...kinds, STANDING], partners),
    ({ kind }) => (kind === STANDING ? STANDING : 'link'),
  );
  for (const seq of partners) read.add(seq);
  const notes = [...own, ...near];
  const onward = pairsIn(near).filter(({ kind, later }) => kind === 'replaced' && !read.has(later.seq));
  if (onward.length > 0) {
    const passed = new Set(onward.map(({ earlier }) => earlier.seq));
    const history = await seqsFiledAfter(
      store,
      filed.filter(({ key }) => passed.has(seqInKey(key))),
      MAX_HISTORY,
    );
    notes.push(...(await store.notesFrom(kinds, [...onward.map(({ later }) => later.seq), ...history])));
  }
  const distinct = new Map(notes.map((note) => [note.kind + note.key, note]));
  return reachableFrom(new Set(seqs), applyVerdicts(parseLinks([...distinct.values()])));
}

function pairsIn(notes: readonly Note[]): (Change | Verdict)[] {
  const { links, verdicts } = parseLinks(notes);
  return [...links, ...verdicts.filter(({ kind }) => kind === 'replaced')];
}

/** `changes` are oldest first, so one pass follows every chain. */
function reachableFrom(seqs: ReadonlySet<number>, changes: readonly Change[]): Change[] {
  const reached = new Set(seqs);
  return changes.filter(({ kind, earlier, later }) => {
    const touches = seqs.has(earlier.seq) || seqs.has(later.seq);
    if (!touches && !(kind === 'replaced' && reached.has(earlier.seq))) return false;
    reached.add(later.seq);
    if (kind === 'conflict') reached.add(earlier.seq);
    return true;
  });
}

/** Links already leave out what was settled as `both`. A conflict is over once either side is replaced. */
export function applyVerdicts({ links, verdicts }: Links): Change[] {
  const confirmed = verdicts
    .filter(({ kind }) => kind === 'replaced')
    .map((verdict): Change => ({ ...verdict, kind: 'replaced', earlier: changedPart(verdict, links) }))
    .sort(byEarlierThenLater);
  const replaced = new Map<number, Change[]>();
  const isReplaced = (statement: StatementRef): boolean =>
    replaced.get(statement.seq)?.some(({ earlier }) => coversMost(earlier, statement)) ?? false;
  for (const change of [...confirmed, ...links]) {
    if (change.kind !== 'replaced' || isReplaced(change.earlier)) continue;
    replaced.set(change.earlier.seq, [...(replaced.get(change.earlier.seq) ?? []), change]);
  }
  const open = links.filter((link) => link.kind === 'conflict' && !isReplaced(link.earlier) && !isReplaced(link.later));
  return [...[...replaced.values()].flat(), ...open].sort(byEarlierThenLater);
}

/** A verdict from before lists were told apart names the whole statement, though only one item changed. */
function changedPart(verdict: Verdict, links: Links['links']): StatementRef {
  const isWithin = ({ earlier, later }: Change): boolean =>
    isSameStatement(later, verdict.later) &&
    earlier.seq === verdict.earlier.seq &&
    coversMost(verdict.earlier, earlier);
  const [link, another] = links.filter(isWithin);
  return link && !another ? link.earlier : verdict.earlier;
}

/** Not all of it, since a verdict outlives a release that draws the edges of statements differently. */
function coversMost(a: StatementRef, b: StatementRef): boolean {
  return 2 * (Math.min(a.end, b.end) - Math.max(a.start, b.start)) > b.end - b.start;
}

function byEarlierThenLater(a: Omit<Change, 'kind'>, b: Omit<Change, 'kind'>): number {
  return compareStatements(a.earlier, b.earlier) || compareStatements(a.later, b.later);
}
