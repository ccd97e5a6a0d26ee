import { readChanges } from '../../changes/read.ts';
import { categoryTerm, ENTRY, timeAt, viewOf } from '../../index/entries.ts';
import { readPostings } from '../../index/read.ts';
import type { Material } from '../../retrieval/packing/material.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import { newestPins, withPins } from '../../store/pins.ts';
import type { Position } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';

/** Shelves that are read in turn, until this many messages are found. */
export interface Search {
  bits: readonly number[];
  limit: number;
}

interface Shelved extends Position {
  fingerprint: number;
}

/** A prompt that is sent every day must not fill a shelf, but enough of it is read to count as repeated. */
const MOST_ALIKE = 5;

/**
 * The messages on these shelves, the pinned ones, those of `also`, and what changed any of them. The index says what
 * lies on a shelf, so the rows that are read depend on the limits and not on the size of the scope.
 */
export async function readShelves(
  tx: ReadTransaction,
  request: RecallRequest,
  searches: readonly Search[],
  also: readonly number[] = [],
): Promise<Material> {
  const { filter, project, budget } = request;
  const bits = searches.flatMap((search) => search.bits);
  const postings = await readPostings(tx, bits.map(categoryTerm));
  const allowed = filter && new Set(await tx.store.seqsWhere(filter));
  const isAllowed = (seq: number): boolean => allowed?.has(seq) ?? true;
  const categories = bits.reduce((all, bit) => all | bit, 0);
  const isFavouring = project !== undefined && filter?.project === undefined;
  const favoured = new Set(isFavouring ? await tx.store.seqsWhere({ project, categories }) : []);

  // No message takes less than a token, so no more pins than that can be shown.
  const seqs = new Set([...also, ...(await newestPins(tx, budget)).filter(isAllowed)]);
  for (const search of searches) {
    const shelved = search.bits.flatMap((bit) => newestFirst(postings.get(categoryTerm(bit))));
    const { here = [], elsewhere = [] } = Object.groupBy(
      shelved.filter(({ seq }) => isAllowed(seq)),
      ({ seq }) => (favoured.has(seq) ? 'here' : 'elsewhere'),
    );
    for (const seq of [...firstOf(here, search.limit), ...firstOf(elsewhere, search.limit)]) seqs.add(seq);
  }
  return readWithChanges(tx, [...seqs], isAllowed);
}

/** These messages, with those that replaced or dispute them. */
async function readWithChanges(
  tx: ReadTransaction,
  seqs: readonly number[],
  isAllowed: (seq: number) => boolean,
): Promise<Material> {
  if (seqs.length === 0) return { rows: new Map(), changes: [] };
  const changes = await readChanges(tx, seqs);
  const partners = changes.flatMap(({ earlier, later }) => [earlier.seq, later.seq]).filter(isAllowed);
  const rows = await withPins(tx, await tx.store.messagesBySeq([...new Set([...seqs, ...partners])]));
  return { rows: new Map(rows.map((row) => [row.seq, row])), changes };
}

function newestFirst(entries: Uint8Array = new Uint8Array()): Shelved[] {
  const view = viewOf(entries);
  const shelved: Shelved[] = [];
  for (let at = 0; at < entries.length; at += ENTRY.size) {
    const seq = view.getUint32(at + ENTRY.seq, true);
    shelved.push({ seq, createdAt: timeAt(view, at), fingerprint: view.getUint8(at + ENTRY.fingerprint) });
  }
  return shelved.sort((a, b) => b.createdAt - a.createdAt || b.seq - a.seq);
}

function firstOf(shelved: readonly Shelved[], limit: number): number[] {
  const alike = new Map<number, number>();
  const seqs: number[] = [];
  // A fingerprint here is one byte, so in a long search unlike messages share one too.
  const mostAlike = MOST_ALIKE + Math.floor(limit / 128);
  for (const { seq, fingerprint } of shelved) {
    const count = (alike.get(fingerprint) ?? 0) + 1;
    alike.set(fingerprint, count);
    if (count <= mostAlike && seqs.push(seq) === limit) break;
  }
  return seqs;
}
