import { overlap } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BEARING_TERMS, bearingIn } from '../block/bearing.ts';
import { BlockBuilder } from '../block/builder.ts';
import { type Material, readMaterial } from '../block/door.ts';
import { nothingRecalled } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import { asShared, mergeMaterial, sharedSeq } from '../block/shared-material.ts';
import { type PostingLists, readPostingLists } from '../search/read.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { findLessons, LESSON_TERM } from './candidates.ts';
import { choose, conclusionOf, type MatchWeights } from './choose.ts';
import { findLimits, limitTerms } from './limits.ts';
import { MATCH_WEIGHTS } from './match-weights.generated.ts';
import type { Sought } from './sought.ts';
import { lessonParagraphs, type Paragraph } from './stored.ts';
import { holdersIn } from './weighed-words.ts';

/** How many stored messages after a lesson are searched for its conclusion. */
const FOLLOWING_MESSAGES = 6;

/** A lesson, after its chat's conclusion if it has one. */
interface Group {
  chance: number;
  /** It is one short sentence, so it gets room first. */
  isLimit: boolean;
  paragraphs: Paragraph[];
}

/** A block of the lessons and limits that bear on a prompt, from the scope and those shared with it, or nothing. */
export async function recallLessons(
  context: ScopeContext,
  sought: Sought,
  request: RecallRequest,
  weights: MatchWeights = MATCH_WEIGHTS,
): Promise<RecallResult> {
  const materials: Material[] = [];
  const groups: (Group & { place: number })[] = [];
  for (const [at, { label, context: scope }] of [{ label: undefined, context }, ...context.shared].entries()) {
    const shown = request.shown.filter(({ from }) => from === label);
    const found = await scope.read((tx) => gather(tx, sought, { ...request, shown }, weights));
    if (!found) continue;
    materials.push(label === undefined ? found.material : await asShared(found.material, label, at - 1));
    groups.push(...found.groups.map((group) => ({ ...group, place: at - 1 })));
  }
  if (groups.length === 0) return nothingRecalled();

  const block = new BlockBuilder(mergeMaterial(materials), request);
  const scores = new Map<number, number>();
  for (const { chance, paragraphs, place } of groups.sort(
    (a, b) => Number(b.isLimit) - Number(a.isLimit) || b.chance - a.chance,
  )) {
    // The conclusion goes in first, so that a guess is never shown without it.
    for (const { row, start, end } of paragraphs) {
      const seq = place < 0 ? row.seq : sharedSeq(row.seq, place);
      if (!block.addSpan(seq, { start, end })) break;
      if (!scores.has(seq)) scores.set(seq, chance);
    }
  }
  return block.finish(({ seq }) => ({ score: scores.get(seq) ?? 0 }));
}

export function readPostingsFor(tx: ReadTransaction, sought: Sought): Promise<PostingLists> {
  const ofWords = sought.words.flatMap(({ shares }) => [...shares.keys()]);
  return readPostingLists(tx, [...new Set([LESSON_TERM, ...ofWords, ...limitTerms(sought), ...BEARING_TERMS])]);
}

async function gather(
  tx: ReadTransaction,
  sought: Sought,
  { shown, exclude, now }: RecallRequest,
  weights: MatchWeights,
): Promise<{ groups: Group[]; material: Material } | undefined> {
  const postings = await readPostingsFor(tx, sought);
  const excluded = new Set(exclude.length > 0 ? await tx.store.seqsById(exclude) : []);
  const allows = (seq: number): boolean => !excluded.has(seq);
  const isSeen = (paragraph: Paragraph): boolean =>
    excluded.has(paragraph.row.seq) ||
    shown.some(({ id, spans }) => id === paragraph.row.id && (spans?.some((span) => overlap(span, paragraph)) ?? true));

  // What the model has been given still competes, or each further prompt on a subject would get the next best.
  const limits = choose('limits', await findLimits(tx, sought, postings, allows), weights);
  const lessons = choose('lessons', await findLessons(tx, sought, postings, allows), weights);
  const chosen = [...limits, ...lessons].filter(({ lesson }) => !isSeen(lesson));
  if (chosen.length === 0) return undefined;

  const shelved = holdersIn(postings, LESSON_TERM);
  const following = chosen
    .flatMap(({ lesson }) => Array.from({ length: FOLLOWING_MESSAGES }, (_, at) => lesson.row.seq + at + 1))
    .filter((seq) => shelved.has(seq));
  const later = (await tx.store.messagesBySeq([...new Set(following)])).flatMap(lessonParagraphs);
  const groups = chosen.map(({ lesson, chance }) => {
    const conclusion = conclusionOf(lesson, [...later, ...chosen.map((each) => each.lesson)]);
    const isLimit = limits.some((each) => each.lesson === lesson);
    return { chance, isLimit, paragraphs: conclusion && !isSeen(conclusion) ? [conclusion, lesson] : [lesson] };
  });
  const seqs = groups.flatMap(({ paragraphs }) => paragraphs.map(({ row }) => row.seq));
  const material = await readMaterial(tx, seqs, {
    // Like the brief, it comes unasked and is given nothing that is private, ended or replaced.
    audience: { purpose: 'brief' },
    now,
    bearing: bearingIn((term) => postings.get(term) ?? []),
  });
  return { groups, material };
}
