import type { Span } from '../base/spans.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { isHuge } from '../text/message-reading.ts';
import { sentencesOf } from '../text/sentences.ts';

/** A person does not open or close so many turns in a row with one sentence. An application does. */
const TURNS_COMPARED = 2;
/** The rest of a header's line may be a weekday or a sender. */
const SHARE_ALIKE = 0.7;
const MOST_LINES = 40;

type Line = ReadonlySet<string>;

/** The turn without the header and footer that an application puts on every one, which would match them all. */
export async function withoutWrapper(context: ScopeContext, text: string): Promise<string> {
  const spans = isHuge({ content: text }) ? [] : sentencesOf(text);
  if (spans.length < 2) return text;
  const page = {
    filter: { role: 'user' as const },
    order: 'desc' as const,
    after: undefined,
    limit: TURNS_COMPARED + 1,
  };
  const rows = await context.read(({ store }) => store.page(page));
  // A retry finds the turn itself stored.
  const others = rows.filter((row) => row.content !== text && !isHuge(row)).slice(0, TURNS_COMPARED);
  if (others.length < TURNS_COMPARED) return text;

  const turns = [{ content: text, spans }, ...others.map(({ content }) => ({ content, spans: sentencesOf(content) }))];
  const most = Math.min(MOST_LINES, ...turns.map((turn) => turn.spans.length - 1));
  const isShared = (place: number): boolean => {
    const [own, ...earlier] = turns.map((turn) => lineOf(turn.content, turn.spans.at(place) as Span));
    return earlier.every((line) => areAlike(own as Line, line));
  };
  let [header, footer] = [0, 0];
  while (header < most && isShared(header)) header++;
  while (header + footer < most && isShared(-1 - footer)) footer++;
  return header + footer === 0 ? text : text.slice(spans[header]?.start, spans.at(-1 - footer)?.end);
}

/** Numbers are left out, since a header counts its updates and tells the time. */
function lineOf(text: string, { start, end }: Span): Line {
  return new Set(text.slice(start, end).match(/\p{L}+/gu));
}

function areAlike(a: Line, b: Line): boolean {
  return [...a].filter((word) => b.has(word)).length >= SHARE_ALIKE * Math.max(a.size, b.size);
}
