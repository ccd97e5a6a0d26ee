import { pairOf } from '../changes/pairs.ts';
import type { Position } from '../store/rows.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';
import { sharedNoteCost } from './costs.ts';
import type { Material } from './door.ts';

/** No store gives a seq this high. */
export const SEQS_A_SCOPE: number = 2 ** 32;

/** Seqs count from 1 in every scope, so those of each shared scope are moved to a range of their own. */
export function sharedSeq(seq: number, place: number): number {
  return seq + (place + 1) * SEQS_A_SCOPE;
}

/** What the shared scope at this place in the list gave, ready to be packed with other scopes' material. */
export async function asShared(material: Material, label: string, place: number): Promise<Material> {
  if (material.messages.size === 0) return material;
  const from = { label, tokens: sharedNoteCost(label, await loadTokenCounter()) };
  const moved = <Placed extends Position>(each: Placed): Placed => ({ ...each, seq: sharedSeq(each.seq, place) });
  const messages = [...material.messages.values()].map((message) => ({ ...message, row: moved(message.row), from }));
  return {
    messages: new Map(messages.map((message) => [message.row.seq, message])),
    changes: material.changes.map(({ kind, earlier, later }) => pairOf(kind, moved(earlier), moved(later))),
    sequels: material.sequels.map((each) => ({
      ...each,
      ...pairOf(each.kind, moved(each.earlier), moved(each.later)),
    })),
  };
}

export function mergeMaterial(parts: readonly Material[]): Material {
  return {
    messages: new Map(parts.flatMap(({ messages }) => [...messages])),
    changes: parts.flatMap(({ changes }) => changes),
    sequels: parts.flatMap(({ sequels }) => sequels),
  };
}
