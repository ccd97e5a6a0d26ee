import { checkBudget, checkFunction, checkOptions, checkSignal, invalid, optional, tooLarge } from '../base/fields.ts';
import { DEFAULT_BUDGET } from '../base/limits.ts';
import type { FitOptions, FitResult } from '../base/types/fit.ts';
import type { Scorer } from '../base/types/plugins.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';

const MAX_TEXT_MIB = 64;
/** No o200k token is longer, so a text of more characters than this for each token cannot fit. */
const LONGEST_TOKEN = 128;

/**
 * Cuts a log, tool output or document down to a token budget: whole lines or sentences in their
 * original order, with `…` for each gap and `[×12]` after a line that stands for its repeats. Text
 * that fits comes back unchanged.
 *
 * @example
 * const { text } = await fitContext(buildLog, { query: 'Why did the build fail?', budget: 500 });
 */
export async function fitContext(text: string, options?: FitOptions): Promise<FitResult> {
  if (typeof text !== 'string') throw invalid('text', 'must be a string');
  const given = checkOptions(options, 'options', ['query', 'budget', 'scorer', 'signal']);
  const { query = '' } = given;
  if (typeof query !== 'string') throw invalid('options.query', 'must be a string');
  const budget = optional(given.budget, 'options.budget', checkBudget) ?? DEFAULT_BUDGET;
  const scorer = optional(given.scorer, 'options.scorer', checkFunction<Scorer>);
  const signal = optional(given.signal, 'options.signal', checkSignal);
  if (Buffer.byteLength(text) > MAX_TEXT_MIB * 2 ** 20) {
    throw tooLarge('text', `is over ${MAX_TEXT_MIB} MiB; split it, and fit each part`);
  }
  signal?.throwIfAborted();

  const countTokens = await loadTokenCounter();
  const tokens = text.length <= budget * LONGEST_TOKEN ? countTokens(text) : Number.POSITIVE_INFINITY;
  if (tokens <= budget) return { text, tokens, warnings: [] };
  const { shorten } = await import('./shorten.ts');
  return shorten(text, { query, budget, scorer, signal, countTokens });
}
