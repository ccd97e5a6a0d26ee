import type { Change } from '../changes/change.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';
import { sharedNoteCost } from './costs.ts';
import type { Material } from './material.ts';

/** No store gives a seq this high. */
const SEQS_A_SCOPE = 2 ** 32;

/** Seqs count from 1 in every scope, so those of each shared scope are moved to a range of their own. */
export function sharedSeq(seq: number, place: number): number {
  return seq + (place + 1) * SEQS_A_SCOPE;
}

/** What the shared scope at this place in the list gave, ready to be packed with other scopes' material. */
export async function asShared({ rows, changes }: Material, label: string, place: number): Promise<Material> {
  if (rows.size === 0) return { rows, changes: [] };
  const from = { label, tokens: sharedNoteCost(label, await loadTokenCounter()) };
  const moved = <Placed extends { seq: number }>(each: Placed): Placed => ({
    ...each,
    seq: sharedSeq(each.seq, place),
  });
  const movedRows = [...rows.values()].map((row) => ({ ...moved(row), from }));
  return {
    rows: new Map(movedRows.map((row) => [row.seq, row])),
    changes: changes.map(
      (change): Change => ({ ...change, earlier: moved(change.earlier), later: moved(change.later) }),
    ),
  };
}

export function mergeMaterial(parts: readonly Material[]): Material {
  return {
    rows: new Map(parts.flatMap(({ rows }) => [...rows])),
    changes: parts.flatMap(({ changes }) => changes),
  };
}
