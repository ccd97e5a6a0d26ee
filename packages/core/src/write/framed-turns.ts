import type { Span } from '../base/spans.ts';
import { FRAME_BITS } from '../statements/shelves.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import type { Analysed, AnalysisSettings } from './analysis/analyse.ts';
import { markSpans } from './marks.ts';
import { turnsBefore } from './referents/turns-before.ts';

/** Nothing shows where a role-play ends, so it is taken to last this many turns, and no longer than a sitting. */
const TURNS_OF_A_PLAY = 10;
const SITTING_MS = 2 * 60 * 60_000;
const FRAMES_LATER = FRAME_BITS['frames-next'] | FRAME_BITS['frames-chat'];

/**
 * Marks the turns that another shows not to be the speaker's own words: a text after "here is my pupil's essay", one
 * before "that was from my tenant", and what is said in a role-play. True if there were any.
 */
export async function markFramed(
  tx: WriteTransaction,
  messages: readonly Analysed[],
  settings: AnalysisSettings,
): Promise<boolean> {
  const framed = new Map<number, Span[]>();
  const mark = ({ seq, content, statements, pinned }: MessageRow): void => {
    if (statements !== '' && !pinned) framed.set(seq, [{ start: 0, end: content.length }]);
  };
  const said = messages.filter(({ row }) => row.role === 'user' && row.origin === '');
  const recent = async (row: MessageRow, limit: number): Promise<MessageRow[]> =>
    (await turnsBefore(tx, row, limit)).filter(({ createdAt }) => row.createdAt - createdAt <= SITTING_MS);

  for (const { row } of said.filter(({ frames }) => frames === 'frames-last')) (await recent(row, 1)).forEach(mark);
  const stating =
    (tx.state.categories ?? 0) & FRAMES_LATER ? said.filter(({ statements }) => statements.length > 0) : [];
  for (const [sessionId, own] of Map.groupBy(stating, ({ row }) => row.sessionId)) {
    const since = own.reduce((first, { row }) => Math.min(first, row.createdAt), Infinity) - SITTING_MS;
    if ((await tx.store.seqsWhere({ sessionId, since, categories: FRAMES_LATER })).length === 0) continue;
    for (const { row } of own) {
      const before = await recent(row, TURNS_OF_A_PLAY);
      const isFramed = before.some(
        ({ categories }, back) => categories & (back === 0 ? FRAMES_LATER : FRAME_BITS['frames-chat']),
      );
      if (isFramed) mark(row);
    }
  }
  await markSpans(tx, framed, { borrowed: true }, settings);
  return framed.size > 0;
}
