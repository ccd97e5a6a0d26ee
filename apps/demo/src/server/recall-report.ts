import type { HeldBack, RecallResult, Scope, ScopeStats } from '@verbatim-memory/core';
import type { RecallEvent } from '@verbatim-memory/core/adapter';
import type { HeldPart, Recall } from '../common/types.ts';
import { toSaid } from './user.ts';

export async function toRecall(
  scope: Scope,
  result: RecallResult,
  budget: number,
  history: ScopeStats,
): Promise<Recall> {
  const inConflict = new Set(result.conflicts.flatMap(({ earlier, later }) => [earlier, later]));
  const messages = result.messages.map((message) => ({
    ...toSaid(message),
    text: message.excerpt,
    wholeLength: message.content.length,
    score: message.score,
    matched: message.explain?.matched ?? [],
    signals: message.explain?.signals ?? {},
    replaced: message.replacedBy !== undefined,
    inConflict: inConflict.has(message.id),
    inProfile: message.explain === undefined,
  }));
  const { leftOut, explain } = result;
  const heldBack = await Promise.all(explain?.heldBack?.map((part) => toHeldPart(scope, part)) ?? []);
  return {
    block: result.text,
    tokens: result.tokens,
    budget,
    history,
    messages: messages.sort((a, b) => b.score - a.score),
    forgotten: 0,
    heldBack: heldBack.flat(),
    leftOut: leftOut && { count: leftOut.count, isExact: leftOut.isExact, from: +leftOut.from, to: +leftOut.to },
    warnings: result.warnings.map((warning) => warning.message),
  };
}

/** Withdrawn words are not copied, since the person asked that they not be brought up. */
async function toHeldPart(scope: Scope, { messageId, start, end, reason }: HeldBack): Promise<HeldPart[]> {
  const message = await scope.get(messageId);
  if (!message) return [];
  const text = reason === 'withdrawn' ? '' : message.content.slice(start, end);
  return [{ ...toSaid(message), text, wholeLength: message.content.length, start, reason }];
}

const SIZES = { nothing: 'No block', statements: 'A small block', full: 'Room for a large block' };
const CAPPED = 'This chat has used up the tokens that its blocks may take in all. Start a new one.';
const REPLAYED = 'This is a second try at the reply, so it was given what the first try was.';
const NOTHING_NEW = 'It could have used earlier messages, but none was found that this chat does not already hold.';
const ALL_HELD_BACK = 'What matched is held back.';
const NO_ROOM = 'Something matched, but the budget is too small for it.';
const WITH_PROFILE = 'The block opens with your profile, which a model gets at the start of each chat.';

/** Why a turn got the block that it did. */
export function sizingOf({ explain, capped, messages, warnings }: RecallEvent): Recall['sizing'] {
  if (capped) return { size: SIZES.nothing, why: CAPPED };
  if (!explain) return { size: messages.length > 0 ? 'The same block' : SIZES.nothing, why: REPLAYED };

  const hasProfile = messages.some((message) => !message.explain);
  const hasMatches = messages.some((message) => message.explain);
  const lackedRoom = warnings.some(({ code }) => code === 'BUDGET_TOO_SMALL');
  const foundNone = !hasMatches && explain.need !== 'nothing';
  const whyNone = lackedRoom ? NO_ROOM : explain.heldBack ? ALL_HELD_BACK : NOTHING_NEW;
  const why = foundNone ? whyNone : explain.why;
  const size = hasMatches ? SIZES[explain.need] : hasProfile ? 'Only the profile' : SIZES.nothing;
  return { size, why: hasProfile ? `${why} ${WITH_PROFILE}` : why };
}
