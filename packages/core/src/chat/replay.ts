import { digest } from '../base/digest.ts';
import type { PromptEdits, PromptMessage } from './types.ts';

/** What is known of the turn at one index of the prompt. */
export interface Replayed {
  block: { text: string; partsAhead?: number } | undefined;
  /** The seal of the prompt that was first sent for this turn, if the turn was recorded. */
  seal: string | undefined;
}

export interface Replay extends PromptEdits {
  seal: string;
  /** The seal of the prompt up to its newest user message. */
  turnSeal: string;
}

/**
 * Puts blocks back, and decides which signed reasoning a provider will still accept. Reasoning is bound to all that
 * came before it, and to the reasoning just before it, so a seal is those two things: a digest of the user messages
 * with their blocks, and the place of the last reasoning kept. Reasoning stays while its seal still describes the
 * prompt. So what was produced before a block was lost goes, and what was produced after stays.
 *
 * Without `known`, the store could not be read: any earlier turn may be missing its block.
 */
export function replay(prompt: readonly PromptMessage[], known: ReadonlyMap<number, Replayed> | undefined): Replay {
  const blocks = new Map<number, string>();
  const partsAhead = new Map<number, number>();
  const staleReasoning = new Set<number>();
  let prefix = '';
  let lastKept = '';
  let turnSeal = '';
  let turnHolds = known !== undefined;
  let [turn, step] = [0, 0];

  // Providers allow reasoning to be missing from the start of a prompt, but not from between other reasoning.
  const holds = (seal: string): boolean =>
    lastKept === '' ? seal.startsWith(`${prefix}/`) : seal === `${prefix}/${lastKept}`;

  prompt.forEach(({ role, text, summary, signed }, index) => {
    const { block, seal } = known?.get(index) ?? {};
    if (role === 'user' || block !== undefined) {
      const untouched = known !== undefined && blocks.size === 0 && staleReasoning.size === 0;
      if (block !== undefined) blocks.set(index, block.text);
      if (block?.partsAhead) partsAhead.set(index, block.partsAhead);
      prefix = digest(prefix, block?.text ?? '', summary ?? text);
      turnSeal = `${prefix}/${lastKept}`;
      turnHolds = seal === undefined ? untouched && block === undefined : holds(seal);
      [turn, step] = [turn + 1, 0];
    } else if (role === 'assistant') {
      step += 1;
      if (!signed) return;
      if (turn === 0 || (signed.seal === undefined ? turnHolds : holds(signed.seal))) lastKept = `${turn}.${step}`;
      else staleReasoning.add(index);
    }
  });
  return { blocks, partsAhead, staleReasoning, seal: `${prefix}/${lastKept}`, turnSeal };
}
