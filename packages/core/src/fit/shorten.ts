import { setImmediate } from 'node:timers/promises';
import type { FitResult } from '../base/types/fit.ts';
import type { Warning } from '../base/types/messages.ts';
import type { Scorer } from '../base/types/plugins.ts';
import type { TokenCounter } from '../text/tokenizer/tokens.ts';
import { type RatedLine, rateLines } from './candidates.ts';
import { choose } from './choose.ts';
import { excerptOf } from './excerpt.ts';
import { groupLines } from './line-groups.ts';
import { rateByWords, readQuery } from './relevance.ts';
import { rescore } from './rescore.ts';
import { Selection } from './selection.ts';
import { Units } from './units.ts';

interface Request {
  query: string;
  budget: number;
  scorer: Scorer | undefined;
  signal: AbortSignal | undefined;
  countTokens: TokenCounter;
}

const MAX_QUERY_LENGTH = 8000;
/** The first and the last line are each kept if they take no more of the budget than this. */
const END_SHARE = 1 / 3;
/** Beside a good match only the first line is, as it is often a title, a command or the names of the columns. */
const TITLE_SHARE = 1 / 16;
const WEAK_MATCH = 0.3;

/** Shortens a text that is known to be over its budget. */
export async function shorten(text: string, request: Request): Promise<FitResult> {
  const { budget, scorer, signal, countTokens } = request;
  const warnings: Warning[] = [];
  const units = new Units(text);
  if (units.count === 0) return { text: '', tokens: 0, warnings };
  if (request.query.length > MAX_QUERY_LENGTH) {
    const message = `Only the first ${MAX_QUERY_LENGTH} characters of the query were used.`;
    warnings.push({ code: 'QUERY_SHORTENED', message });
  }
  const query = request.query.trim() ? readQuery(request.query.slice(0, MAX_QUERY_LENGTH)) : undefined;

  const groups = groupLines(units, query?.literals ?? []);
  await heed(signal);
  const candidates = rateLines(units, groups, budget);
  await heed(signal);
  if (query) rateByWords(query, candidates, units, groups);
  if (query && scorer) warnings.push(...(await rescore(candidates, units, { query: query.text, scorer, signal })));
  await heed(signal);

  const best = candidates.reduce((a, b) => (outranks(b, a) ? b : a));
  const selection = new Selection(units, groups, countTokens, budget);
  const fitsWhole = selection.add(best.unit);
  if (fitsWhole || best.relevance === 0) {
    if (best.relevance > WEAK_MATCH) selection.add(0, budget * TITLE_SHARE);
    else for (const end of [units.count - 1, 0]) selection.add(end, budget * END_SHARE);
    choose(selection, candidates, units, groups);
    const fitted = selection.finish();
    if (fitted.text) return { ...fitted, warnings };
  }

  const excerpt = excerptOf(units, best.unit, { query, budget, countTokens });
  const message = `A budget of ${budget} tokens is too small for a whole line; raise it to see more.`;
  return {
    text: excerpt,
    tokens: countTokens(excerpt),
    warnings: [...warnings, { code: 'BUDGET_TOO_SMALL', message }],
  };
}

function outranks(a: RatedLine, b: RatedLine): boolean {
  return a.relevance === b.relevance ? a.interest > b.interest : a.relevance > b.relevance;
}

/** A signal can only fire while the event loop turns. */
async function heed(signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return;
  await setImmediate();
  signal.throwIfAborted();
}
