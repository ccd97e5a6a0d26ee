import { coversMost, overlap, type Span, withoutSpan } from '../base/spans.ts';
import { earlierClaims, relink } from '../changes/link.ts';
import { type Change, pairOf, type Verdict, verdictsOn } from '../changes/pairs.ts';
import { readChanges } from '../changes/read.ts';
import { deleteVerdicts, saveVerdicts } from '../changes/verdicts.ts';
import { findEchoes } from '../echoes/find-echoes.ts';
import { embedStored } from '../search/embeddings/fill.ts';
import { Analysis } from '../search/layout.ts';
import { within } from '../store/read-rows.ts';
import { type MessageRow, readList, writeList } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { cutOut } from '../text/cut.ts';
import { wordsOf } from '../text/words.ts';
import type { AnalysisSettings, PrimaryFields } from '../write/analysis/analyse.ts';
import { dropBlocksQuoting, eraseRows } from '../write/erase.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';
import { labelled, markSpans } from '../write/marks.ts';
import { reviseRows } from '../write/revise.ts';
import { findStatement } from '../write/update-statement.ts';

export async function forgetStatement(context: ScopeContext, id: string): Promise<void> {
  const rest = await context.write(async (tx) => {
    const { row, places } = await findStatement(tx, id);
    await markSpans(tx, await findEchoes(within(tx), [row.seq], places), { status: 'withdrawn' }, context.settings);
    await keepReplaced(tx, row, places, context.settings);
    const [current] = (await tx.store.messagesBySeq([row.seq])) as [MessageRow];
    // From the last, so that each cut leaves the offsets of those before it alone.
    const cuts = places.map((place) => cutFor(current, place)).sort((a, b) => b.start - a.start);
    const left = cuts.reduce(withoutWords, current);
    if (wordsOf(left.content).length === 0) {
      await eraseRows(tx, [current]);
      await tx.store.addForgotten([row.id]);
      return [];
    }
    const verdicts = await verdictsOn(tx, [row.seq]);
    await deleteVerdicts(tx, verdicts);
    await dropBlocksQuoting(tx, [row.seq]);
    await reviseRows(tx, [current], () => left, context.settings);
    await saveVerdicts(
      tx,
      verdicts.flatMap((verdict) => movedVerdict(verdict, row.seq, cuts)),
    );
    // Those that named the erased words are gone, and with them what they had set aside.
    await relink(tx, await earlierClaims(tx.store, verdicts));
    return [left];
  });
  forgetHeldQuestions(context.cacheKey);
  await embedStored(context, rest);
}

/** Without this, forgetting an address would bring back the one before it. */
async function keepReplaced(
  tx: WriteTransaction,
  { seq }: MessageRow,
  places: readonly Span[],
  settings: AnalysisSettings,
): Promise<void> {
  const isByThese = ({ kind, later }: Change): boolean =>
    kind === 'replaced' && later.seq === seq && places.some((place) => overlap(place, later));
  const replaced = Map.groupBy((await readChanges(tx, [seq])).filter(isByThese), ({ earlierSeq }) => earlierSeq);
  const markReplaced = (row: MessageRow): PrimaryFields =>
    labelled(row, replaced.get(row.seq)?.map(({ earlier }) => earlier) ?? [], { status: 'replaced' });
  await reviseRows(tx, await tx.store.messagesBySeq([...replaced.keys()]), markReplaced, settings);
}

/** The statement with the word or the space that joined it to the rest, so that what is left still reads well. */
function cutFor({ content, analysis: bytes }: MessageRow, statement: Span): Span {
  const analysis = new Analysis(bytes);
  const sentences = analysis.sentencesWithin(statement.start, statement.end);
  const around = { start: analysis.start(sentences[0] ?? 0), end: analysis.end(sentences.at(-1) ?? 0) };
  const pieces = cutOut(content, [around], [statement]);
  const after = pieces.find(({ start }) => start >= statement.end);
  if (after) return { start: statement.start, end: after.start };
  if (pieces[0])
    return {
      start: pieces[0].end,
      end: statement.start + content.slice(statement.start, statement.end).search(/(?<![.!?。])[.!?。]*$/),
    };
  const following = content.slice(around.end).search(/\S/);
  return following < 0
    ? { start: content.slice(0, around.start).trimEnd().length, end: content.length }
    : { start: around.start, end: around.end + following };
}

function withoutWords(row: MessageRow, cut: Span): MessageRow {
  const moved = (json: string): Span[] => readList<Span>(json).flatMap((span) => movedSpan(span, cut));
  return {
    ...row,
    content: withoutSpan(row.content, cut),
    labels: row.labels && JSON.stringify(moved(row.labels)),
    marks: writeList(moved(row.marks)),
    erased: writeList([...readList(row.erased), cut]),
  };
}

/** Where a span lies once the cut is made, if most of it is left. */
function movedSpan<Each extends Span>(span: Each, cut: Span): Each[] {
  const move = (at: number): number => at - Math.max(0, Math.min(at, cut.end) - cut.start);
  return coversMost(cut, span) ? [] : [{ ...span, start: move(span.start), end: move(span.end) }];
}

function movedVerdict({ kind, earlier, later }: Verdict, seq: number, cuts: readonly Span[]): Verdict[] {
  const [first, second] = [earlier, later].map((side) =>
    side.seq === seq ? cuts.reduce((spans, cut) => spans.flatMap((span) => movedSpan(span, cut)), [side])[0] : side,
  );
  return first && second ? [pairOf(kind, first, second)] : [];
}
