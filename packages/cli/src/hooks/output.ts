import type { RecallResult, Scope } from '@verbatim-memory/core';
import type { HookRun } from './hook-run.ts';

/** Past this, Claude Code and Codex cut a hook's output. The other hosts name no limit, and get the same. */
const MAX_OUTPUT_SIZE = 10_000;
export const BRIEF_BUDGET = 1500;

type Block = RecallResult | undefined;

/** For standard output; empty when there is nothing to say. */
export function outputFor({ host, event }: HookRun, blocks: readonly Block[]): string {
  const text = blocks.flatMap((block) => block?.text || []).join('\n\n');
  const count = blocks.reduce((sum, block) => sum + (block?.messages.length ?? 0), 0);
  // Not `plural`, whose number format would start Intl on every prompt.
  const recalled = `Verbatim recalled ${count === 1 ? '1 earlier message' : `${count} earlier messages`}.`;
  const notice = event.name === 'SessionStart' ? undefined : recalled;
  return text === '' ? '' : `${JSON.stringify(host.answer(event, text, notice))}\n`;
}

/** Asks again with a smaller budget until the output fits, because cutting the text would leave its block open. */
export async function fitted(
  run: HookRun,
  budget: number,
  find: (budget: number) => Promise<RecallResult>,
  ahead?: Block,
): Promise<Block> {
  const sizeWith = (block: Block): number => run.host.sizeOf(outputFor(run, [ahead, block]));
  const taken = sizeWith(undefined);
  for (let tokens = budget; tokens >= 1; ) {
    const block = await find(tokens);
    if (block.text === '') break;
    const size = sizeWith(block);
    if (size <= MAX_OUTPUT_SIZE) return block;
    tokens = Math.floor((0.9 * Math.min(tokens, block.tokens) * (MAX_OUTPUT_SIZE - taken)) / (size - taken));
  }
  return undefined;
}

export function briefFor(scope: Scope, run: HookRun, project: string | undefined): Promise<Block> {
  return fitted(run, run.options.budget ?? BRIEF_BUDGET, (budget) => scope.brief({ project, budget }));
}
