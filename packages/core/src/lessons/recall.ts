import { overlap } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BEARING_TERMS, bearingIn } from '../block/bearing.ts';
import { BlockBuilder } from '../block/builder.ts';
import { readMaterial } from '../block/door.ts';
import { nothingRecalled } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import { categoryTerm } from '../search/entries.ts';
import { readPostingLists } from '../search/read.ts';
import { LESSON_BIT } from '../statements/shelves.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { findCandidates, holdersIn, lessonParagraphs, type Paragraph, type Sought, termsToRead } from './candidates.ts';
import { chooseLessons, conclusionOf } from './choose.ts';
import { MATCH_WEIGHTS } from './match-weights.generated.ts';

/** How many stored messages after a lesson are searched for its conclusion. */
const FOLLOWING_MESSAGES = 6;

/** A block of the lessons that bear on a prompt, each paragraph whole, or nothing. */
export async function recallLessons(
  tx: ReadTransaction,
  sought: Sought,
  request: RecallRequest,
  weights: Readonly<Record<string, number>> = MATCH_WEIGHTS,
): Promise<RecallResult> {
  const { store } = tx;
  const postings = await readPostingLists(tx, [...termsToRead(sought), ...BEARING_TERMS]);
  const shelved = holdersIn(postings, categoryTerm(LESSON_BIT));
  const shown = request.shown.filter(({ from }) => from === undefined);
  const seenIds = [...request.exclude, ...shown.flatMap(({ id, spans }) => (spans ? [] : id))];
  const seen = new Set(seenIds.length > 0 ? await store.seqsById(seenIds) : []);
  const excluded = new Set(request.exclude.length > 0 ? await store.seqsById(request.exclude) : []);
  const isSeen = (paragraph: Paragraph): boolean =>
    seen.has(paragraph.row.seq) ||
    shown.some(({ id, spans }) => id === paragraph.row.id && spans?.some((span) => overlap(span, paragraph)));

  // What the model has been given still competes, or each further prompt on a subject would get the next best.
  const candidates = await findCandidates(tx, sought, postings, (seq) => shelved.has(seq) && !excluded.has(seq));
  const chosen = chooseLessons(candidates, weights).filter(({ lesson }) => !isSeen(lesson));
  if (chosen.length === 0) return nothingRecalled();

  const following = chosen
    .flatMap(({ lesson }) => Array.from({ length: FOLLOWING_MESSAGES }, (_, at) => lesson.row.seq + at + 1))
    .filter((seq) => shelved.has(seq));
  const later = (await store.messagesBySeq([...new Set(following)])).flatMap(lessonParagraphs);
  const groups = chosen.map(({ lesson, chance }) => {
    const conclusion = conclusionOf(lesson, [...later, ...chosen.map((each) => each.lesson)]);
    return { chance, paragraphs: conclusion && !isSeen(conclusion) ? [conclusion, lesson] : [lesson] };
  });

  const seqs = groups.flatMap(({ paragraphs }) => paragraphs.map(({ row }) => row.seq));
  const material = await readMaterial(tx, seqs, {
    // Like the brief, it comes unasked and is given nothing that is private, ended or replaced.
    audience: { purpose: 'brief' },
    now: request.now,
    bearing: bearingIn((term) => postings.get(term) ?? []),
  });
  const block = new BlockBuilder(material, request);
  const scores = new Map<number, number>();
  for (const { chance, paragraphs } of groups) {
    // The conclusion goes in first, so that a guess is never shown without it.
    for (const { row, start, end } of paragraphs) {
      if (!block.addSpan(row.seq, { start, end })) break;
      if (!scores.has(row.seq)) scores.set(row.seq, chance);
    }
  }
  return block.finish(({ seq }) => ({ score: scores.get(seq) ?? 0 }));
}
