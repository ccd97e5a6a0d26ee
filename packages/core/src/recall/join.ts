import type { RecalledMessage, RecallResult } from '../base/types/recall.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import { BLOCK_END, bodyOf, GAP } from '../block/render.ts';
import { shownOf } from '../block/shown.ts';

/** One block with the lines of the first, then those of the second. */
export function joinResults(first: RecallResult, second: RecallResult): RecallResult {
  const warnings = [...first.warnings, ...second.warnings];
  const notes = {
    warnings,
    ...(second.explain && { explain: second.explain }),
    ...(second.leftOut && { leftOut: second.leftOut }),
  };
  if (first.text === '' || second.text === '') return { ...(first.text === '' ? second : first), ...notes };
  // An id is unique only within its scope.
  const keyOf = ({ id, from = '' }: RecalledMessage): string => `${from}\0${id}`;
  const byId = new Map(first.messages.map((message) => [keyOf(message), message]));
  for (const message of second.messages) {
    const earlier = byId.get(keyOf(message));
    byId.set(keyOf(message), earlier ? { ...message, excerpt: joinExcerpts(earlier, message) } : message);
  }
  return {
    text: first.text.slice(0, -BLOCK_END.length) + bodyOf(second.text) + BLOCK_END,
    tokens: first.tokens + second.tokens - FRAME_TOKENS,
    messages: [...byId.values()],
    conflicts: [...first.conflicts, ...second.conflicts],
    ...notes,
  };
}

/** Each block may show another part of one message. */
function joinExcerpts(a: RecalledMessage, b: RecalledMessage): string {
  const { content } = a;
  const spans = [a, b].flatMap((each) => shownOf(each).spans ?? { start: 0, end: content.length });
  let excerpt = '';
  let end = 0;
  for (const span of spans.sort((x, y) => x.start - y.start)) {
    if (span.end <= end) continue;
    const hasGap = content.slice(end, span.start).trim() !== '';
    excerpt += hasGap ? ` ${GAP} ${content.slice(span.start, span.end)}` : content.slice(end, span.end);
    end = span.end;
  }
  return (content.slice(end).trim() === '' ? excerpt : `${excerpt} ${GAP}`).trim();
}
