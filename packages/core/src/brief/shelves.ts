import { BEARING_TERMS, bearingIn } from '../block/bearing.ts';
import { type Material, readMaterial } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { viewOf } from '../search/bytes.ts';
import { categoryTerm, ENTRY, timeAt } from '../search/entries.ts';
import { readPostings } from '../search/read.ts';
import { PIN_SHELF, type Shelf } from '../statements/shelves.ts';
import { comparePositions, type Position } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';

/** How many of a shelf's best messages to read. */
export interface Search {
  shelf: Shelf;
  limit: number;
}

interface Shelved extends Position {
  level: number;
  fingerprint: number;
}

/** A prompt that is sent every day must not fill a shelf, but enough of it is read to count as repeated. */
const MOST_ALIKE = 5;

/**
 * The best messages on these shelves, the pinned ones, those of `also`, and what changed any of them.
 * The index says what lies on a shelf, so the rows that are read depend on the limits and not on the
 * size of the scope. The request's project gets a limit to itself.
 */
export async function readShelves(
  tx: ReadTransaction,
  request: RecallRequest,
  purpose: 'profile' | 'brief',
  searches: readonly Search[],
  also: readonly number[] = [],
): Promise<Material> {
  const { filter, project, budget, now } = request;
  const bits = searches.flatMap(({ shelf }) => shelf.bits);
  const postings = await readPostings(tx, [...[...bits, ...PIN_SHELF.bits].map(categoryTerm), ...BEARING_TERMS]);
  const allowed = filter && new Set(await tx.store.seqsWhere(filter));
  const isAllowed = (seq: number): boolean => allowed?.has(seq) ?? true;
  const categories = bits.reduce((all, bit) => all | bit, 0);
  const isFavouring = project !== undefined && filter?.project === undefined;
  const favoured = new Set(isFavouring ? await tx.store.seqsWhere({ project, categories }) : []);

  // No message takes less than a token, so no more pins than that can be shown.
  const pins = bestFirst(PIN_SHELF, postings)
    .map(({ seq }) => seq)
    .filter(isAllowed);
  const seqs = new Set([...also, ...pins.slice(0, budget)]);
  for (const search of searches) {
    const shelved = bestFirst(search.shelf, postings);
    const { here = [], elsewhere = [] } = Object.groupBy(
      shelved.filter(({ seq }) => isAllowed(seq)),
      ({ seq }) => (favoured.has(seq) ? 'here' : 'elsewhere'),
    );
    for (const seq of [...firstOf(here, search.limit), ...firstOf(elsewhere, search.limit)]) seqs.add(seq);
  }
  const material = await readMaterial(tx, [...seqs], {
    audience: { purpose },
    now,
    allows: isAllowed,
    bearing: bearingIn((term) => [postings.get(term) ?? new Uint8Array()]),
  });
  return { ...material, unreadPins: pins.filter((seq) => !material.messages.has(seq)).length };
}

/** The shelf's messages from its highest level down, and the newest first within a level. */
function bestFirst({ bits }: Shelf, postings: ReadonlyMap<number, Uint8Array>): Shelved[] {
  const bySeq = new Map<number, Shelved>();
  for (const [place, bit] of bits.entries()) {
    const entries = postings.get(categoryTerm(bit)) ?? new Uint8Array();
    const view = viewOf(entries);
    for (let at = 0; at < entries.length; at += ENTRY.size) {
      const seq = view.getUint32(at + ENTRY.seq, true);
      const level = (bySeq.get(seq)?.level ?? 0) | (1 << place);
      bySeq.set(seq, { seq, level, createdAt: timeAt(view, at), fingerprint: view.getUint8(at + ENTRY.fingerprint) });
    }
  }
  return [...bySeq.values()].sort((a, b) => b.level - a.level || comparePositions(b, a));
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
