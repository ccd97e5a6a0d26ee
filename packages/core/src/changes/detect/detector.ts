import type { Claim, Detector } from './claim.ts';
import { claimsOf } from './claims.ts';
import { isSameValue } from './contrast.ts';
import { judge } from './judge.ts';
import { WEIGHTS } from './weights.generated.ts';

function saySame({ gist: settled }: Claim, { gist }: Claim): boolean {
  const isKnown = (word: string): boolean => settled.ended.includes(word) || settled.denied.includes(word);
  if (!gist.ended.every(isKnown)) return false;
  if (gist.values.length === 0) return gist.denied.every(isKnown);
  return gist.values.some(({ value }) => settled.values.some((other) => isSameValue(value, other.value)));
}

export const detector: Detector = { claimsOf, saySame, judge: (earlier, later) => judge(earlier, later, WEIGHTS) };
