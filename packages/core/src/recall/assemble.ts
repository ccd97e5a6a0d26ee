import { pauseIfDue } from '../base/pacer.ts';
import { overlap } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { BlockBuilder } from '../block/builder.ts';
import type { Describe } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import { partsShown } from '../block/shown.ts';
import { loadWordVectors, type WordVectors } from '../text/word-vectors/word-vectors.ts';
import { wordsOf } from '../text/words.ts';
import type { Comparison } from './candidates/comparison.ts';
import { tellsAnything } from './explain.ts';
import type { Gathered } from './gather.ts';
import { type FillOptions, fillBlock, startBlock } from './packing/choose.ts';
import { clippedBlock } from './packing/clip.ts';
import { portionsOf } from './packing/portions.ts';
import { explainRank } from './ranking/rank.ts';
import type { Ranked } from './ranking/ranked.ts';
import { piecesIn } from './whole/members.ts';
import { forWhole, type Packing, packAfter, packAtEase, packTightly, withoutRenewed } from './whole/pack.ts';

/** Packs what was gathered into the budget. It does no I/O. */
export async function assemble(gathered: Gathered, request: RecallRequest): Promise<RecallResult> {
  const { ranked, comparison, size, best, due, secretsLeftOut, whole } = gathered;
  const material = forWhole(whole, gathered.material);
  const shown = partsShown(request.shown);
  const options = { ...request, size, best, due, secretsLeftOut, shown, meaning: comparison.meaning };
  const describe = describer(gathered, request.explain ? await loadWordVectors() : undefined);

  const packing = {
    ...options,
    whole: withoutRenewed(whole, material),
    material,
    startBlock: (budget: number) => startBlock(material, options, budget, true),
  };

  // A huge paste makes each of these long.
  await pauseIfDue();
  const early =
    (whole.isSure ? await wholeBlock(ranked, packing, options, describe) : undefined) ??
    (await clipIfTooLong(gathered, request, describe));
  await pauseIfDue();
  const result = early ?? packAfter(fillBlock(ranked, material, options), packing).finish(describe);
  if (result.text === '' && ranked.length > 0 && shown.size === 0 && request.budget < ROOM_FOR_ANY_SENTENCE) {
    const message = `Something matched, but none of it fits in ${request.budget} tokens. Raise the budget.`;
    result.warnings.push({ code: 'BUDGET_TOO_SMALL', message });
  }
  return result;
}

/** In tokens. The turn may have been misread, so its best match comes too. */
const ROOM_FOR_BEST = 100;
/** Where room is short, fewer likely pieces than this are found as well by their rank, and shown with more around them. */
const FEWEST_WORTH_CUTTING = 3;

/** All of the sort that the turn wants, and then the best of the rest. `undefined` if the best matches should lead instead. */
async function wholeBlock(
  ranked: readonly Ranked[],
  packing: Packing,
  options: FillOptions & Pick<RecallRequest, 'cursor'>,
  describe: Describe,
): Promise<RecallResult | undefined> {
  const block = packAtEase(packing);
  if (!block && piecesIn(packing.whole) < FEWEST_WORTH_CUTTING && !options.cursor) return undefined;
  block?.limitTo(options.size.tokens, ROOM_FOR_BEST);
  const result = block
    ? fillBlock(ranked, packing.material, options, block).finish(describe)
    : await packTightly(packing, describe);
  return result.text === '' ? undefined : result;
}

/** With this much room, an empty block is down to a successor that may not be shown. */
const ROOM_FOR_ANY_SENTENCE = 200;

/** Part of the best sentence is worth more than the whole of a lesser one. */
async function clipIfTooLong(
  { ranked, material, comparison }: Gathered,
  request: RecallRequest,
  describe: Describe,
): Promise<RecallResult | undefined> {
  const candidate = ranked[0]?.candidate;
  const message = candidate && material.messages.get(candidate.outline.seq);
  const best = candidate && portionsOf(candidate.analysis, new Map(candidate.match.sentences), 0)[0]?.sentences[0];
  if (!message || best === undefined || request.shown.some(({ id }) => id === message.row.id)) return undefined;

  const sentence = candidate.analysis.span(best);
  const trial = new BlockBuilder(material, request);
  const isWithheld = message.withheld.some((span) => overlap(span, sentence));
  if (isWithheld || trial.isReplaced(message.row.seq, best) || trial.add(message.row.seq, [best])) return undefined;
  return clippedBlock({ message, sentence, weigh: (term) => comparison.matcher.shareOf(term) }, request, describe);
}

/** It explains only if it is given the word vectors, which that needs. */
function describer({ ranked, whole, comparison }: Gathered, vectors: WordVectors | undefined): Describe {
  const members = new Map(whole.members.map((member) => [member.candidate.outline.seq, member]));
  const bySeq = new Map(ranked.map((each) => [each.candidate.outline.seq, each]));
  // A message that only came as another's successor or rival ranks with the last that earned its place. A piece of a whole
  // ranks behind that, by its chance.
  const lowest = ranked.at(-1)?.score ?? 0;
  return (row) => {
    const own = bySeq.get(row.seq);
    const member = members.get(row.seq);
    const score = own?.score ?? lowest + Math.log(member?.chance ?? 1);
    if (!vectors) return { score };
    const judged = own?.comparison ?? comparison;
    const candidate = (own ?? member)?.candidate;
    const signals = own ? sharesOf(own, judged) : { [member ? 'whole' : 'change']: score };
    const matched = matchedWords(row.content, judged);
    const tells = !candidate || tellsAnything(row, candidate, vectors);
    const nearness = candidate && judged.meaning && { nearness: candidate.nearness.part };
    return { score, explain: { signals, matched, tells, ...nearness } };
  };
}

/** Whatever the signals do not account for came from the embedder or the scorer. */
function sharesOf(ranked: Ranked, comparison: Comparison): Record<string, number> {
  const shares = explainRank(ranked, comparison);
  const meaning = Object.values(shares).reduce((rest, share) => rest - share, ranked.score);
  return Math.abs(meaning) < 1e-9 ? shares : { ...shares, meaning };
}

function matchedWords(content: string, { matcher }: Comparison): string[] {
  const matched = wordsOf(content).filter(({ terms }) => terms.some((term) => matcher.shareOf(term) > 0));
  return [...new Set(matched.map(({ start, end }) => content.slice(start, end)))];
}
