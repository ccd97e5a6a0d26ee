import { describeError } from '../base/errors.ts';
import type { Extractor } from '../base/types/extractor.ts';
import type { Warning } from '../base/types/messages.ts';
import { comparePositions } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { analyseAll } from '../write/analysis/analyse.ts';
import type { Draft } from '../write/draft.ts';
import { type ScreeningRules, screen } from '../write/screen.ts';
import { ask, inCalls, isWanted, questionOn, sizeOf } from './question.ts';
import { type Extraction, failed, readAnswers } from './read-answer.ts';

/** Few enough to stay under a provider's rate limit. */
const CONCURRENT_CALLS = 4;
/** Without this, an import would wait out the timeout of a dead model once for each message. */
const FAILURES_BEFORE_GIVING_UP = 8;
/** How many of the call's earlier messages a later one may bear on. */
const LOOK_BACK = 48;

/** Asks the extractor about the drafts that may be stored, so that resending a history costs no model calls. */
export async function labelDrafts(
  context: ScopeContext,
  extractor: Extractor,
  drafts: readonly Draft[],
  rules: ScreeningRules,
): Promise<Warning[]> {
  const { settings } = context;
  const { arrivals, lastSeq } = await context.read(async (tx) => ({
    ...(await screen(tx, drafts, rules)),
    lastSeq: tx.state.lastSeq,
  }));
  const placed = arrivals.map(({ fields, replaces }, at) => ({ ...fields, seq: replaces?.seq ?? lastSeq + at + 1 }));
  const analysed = await analyseAll(placed, { ...settings, changes: false });
  const rows = analysed.map(({ row }) => row).sort(comparePositions);
  const wanted = [...rows.entries()].filter(([, row]) => isWanted(extractor, row));

  const extractions: Extraction[] = [];
  const waiting = inCalls(extractor, wanted, ([, row]) => sizeOf(row)).values();
  let failuresInARow = 0;
  const work = async (): Promise<void> => {
    for (const call of waiting) {
      const group = call.map(([, row]) => row);
      const fail = (reason: string): void => void extractions.push(...group.map((row) => failed(row, reason)));
      if (failuresInARow >= FAILURES_BEFORE_GIVING_UP) {
        fail(`it was not asked, after ${FAILURES_BEFORE_GIVING_UP} failures in a row`);
        continue;
      }
      const around = rows.slice(Math.max(0, (call[0]?.[0] ?? 0) - LOOK_BACK), call.at(-1)?.[0]);
      try {
        const question = await questionOn(context, group, around);
        extractions.push(...readAnswers(extractor, question, await ask(extractor, question, settings.modelTimeout)));
        failuresInARow = 0;
      } catch (error) {
        fail(describeError(error));
        failuresInARow++;
      }
    }
  };
  await Promise.all(Array.from({ length: CONCURRENT_CALLS }, work));

  const byId = new Map(extractions.map((extraction) => [extraction.row.id, extraction]));
  return arrivals.flatMap(({ draft }) => {
    const { labels, ruling, warnings = [] } = byId.get(draft.id) ?? {};
    Object.assign(draft, { labels, ruling });
    return warnings.map((warning) => ({ ...warning, index: draft.index }));
  });
}
