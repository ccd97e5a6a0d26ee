import { compareStatements } from '../statements/statement-ref.ts';
import type { Claim, Judgement } from './detect/claim.ts';
import { type Link, pairOf } from './pairs.ts';

// A statement, or each item that it lists, has one link at most: to the first statement that replaces it, failing
// that to the first passing remark that does, then to a silent shift, and then to the first claim in conflict with
// it. That depends only on what is stored, never on the order in which it came.

/** A rival must be used in this many chats, with no use of the old choice since, before it replaces that. */
const CHATS_FOR_A_SHIFT = 3;

export interface Challenge extends Judgement {
  by: Claim;
}

export function strongestLinks({ ref, isPinned }: Claim, challenges: readonly Challenge[]): Link[] {
  const inOrder = challenges.toSorted((a, b) => compareStatements(a.by.ref, b.by.ref));
  return [...Map.groupBy(inOrder, ({ part }) => part.start).values()].flatMap((onPart) => {
    const replacing = onPart.filter(({ kind }) => kind === 'replaced');
    const sure = replacing.find(({ by }) => by.standing) ?? replacing[0];
    const shift = sure ? undefined : shiftAmong(onPart);
    const chosen = sure ?? shift ?? onPart.find(({ kind }) => kind !== 'ownUse');
    if (!chosen) return [];
    const earlier = { ...ref, start: chosen.part.start, end: chosen.part.end };
    const kind = (sure || shift) && !isPinned ? 'replaced' : 'conflict';
    return { ...pairOf<Link['kind']>(kind, earlier, chosen.by.ref), isFinal: sure?.by.standing ?? false };
  });
}

/** The use that completes a silent shift. */
function shiftAmong(challenges: readonly Challenge[]): Challenge | undefined {
  const sinceLastUse = challenges.slice(challenges.findLastIndex(({ kind }) => kind === 'ownUse') + 1);
  const chatsByRival = new Map<string, Set<string>>();
  return sinceLastUse.find(({ kind, offer, by }) => {
    if (kind !== 'rivalUse') return false;
    const chats = (chatsByRival.get(offer) ?? new Set()).add(by.chat);
    chatsByRival.set(offer, chats);
    return chats.size >= CHATS_FOR_A_SHIFT;
  });
}
