import { probabilityOf, type Weights } from '../../base/network.ts';
import type { Span } from '../../base/spans.ts';
import { comparisonsOf, mayBearOn } from './candidates.ts';
import { ASSISTANT, type Judgement } from './claim.ts';
import type { ReadClaim } from './claims.ts';
import { isMedical, offerOf, type Term } from './content.ts';
import { type Contrast, contrastsOf, isSameField } from './contrast.ts';
import { isException, needsVerdict } from './doubts.ts';
import { featuresOf } from './features.ts';
import type { Comparison } from './sides.ts';
import { isBareCorrection } from './topics.ts';
import { chosenIn, isShownInUse, rivalInUse } from './uses.ts';

/** A wrong replacement hides a true statement from the brief, where a wrong conflict only shows both. */
const REPLACED_FROM = 0.78;
/** Where the two differ in nothing but the one term, less will do. */
const REPLACED_IN_ONE_FRAME_FROM = 0.55;
const CONFLICT_FROM = 0.35;
/** Where the two have little in common but their subject. */
const CONFLICT_IF_FAR_FROM = 0.7;
/** Within a chat or a project the same words keep coming up, and the speaker says so when something changes. */
const CONFLICT_IN_SHOP_TALK_FROM = 0.65;
const BARE_CORRECTION_WITHIN_MS = 10 * 60_000;

/** The item of a list that holds this term, or else the whole statement. */
function partAt({ claim: { ref }, content }: ReadClaim, term: Term): Span {
  const item = content.items.find(({ start, end }) => start <= term.start && term.start < end);
  return item ? { start: ref.start + item.start, end: ref.start + item.end } : { start: ref.start, end: ref.end };
}

function neededForConflict({ claim }: ReadClaim, later: ReadClaim, { old, fresh }: Comparison): number {
  const isShopTalk = claim.chat === later.claim.chat || claim.project !== '';
  if (!isShopTalk || isSameField(old.term, fresh.term)) return CONFLICT_FROM;
  // A command, a line of output or a remark about the assistant is nothing to settle.
  const isStated = old.phrase.hasVerb && fresh.phrase.hasVerb && old.phrase.subject !== 'listener';
  return isStated ? CONFLICT_IN_SHOP_TALK_FROM : Infinity;
}

function judgeComparison(
  earlier: ReadClaim,
  later: ReadClaim,
  comparison: Comparison,
  weights: Weights,
): Judgement | undefined {
  const probability = probabilityOf(featuresOf(comparison), weights);
  const part = partAt(earlier, comparison.old.term);
  const offer = offerOf(comparison.fresh.term);
  if (comparison.isFar)
    return probability >= CONFLICT_IF_FAR_FROM ? { kind: 'conflict', probability, part, offer } : undefined;
  if (isException(comparison)) return { kind: 'conflict', probability: CONFLICT_FROM, part, offer };
  const isListed = part.end - part.start < earlier.claim.quote.length;
  const isOneFrame = comparison.old.own.length + comparison.fresh.own.length === 0;
  const isLikely = probability >= (isOneFrame ? REPLACED_IN_ONE_FRAME_FROM : REPLACED_FROM);
  const isSure = isLikely && !isListed && !needsVerdict(comparison);
  if (isSure) return { kind: 'replaced', probability, part, offer };
  const needed = neededForConflict(earlier, later, comparison);
  // A user need not be asked to settle what the assistant got wrong.
  const isConflict = probability >= needed && earlier.claim.speaker !== ASSISTANT;
  return isConflict ? { kind: 'conflict', probability, part, offer } : undefined;
}

/** With no subject to go by, only the moment ties "Actually no, Thursday" to what it corrects. */
function judgeBareCorrection(earlier: ReadClaim, later: ReadClaim): Judgement | undefined {
  const [said, corrected] = [earlier.claim, later.claim];
  const isPrompt = corrected.ref.createdAt - said.ref.createdAt <= BARE_CORRECTION_WITHIN_MS;
  if (!isPrompt || corrected.isUseOnly || !isBareCorrection(later.content, corrected.nearbyCues)) return undefined;
  const isOfOneKind = ({ family, old, fresh }: Contrast): boolean =>
    family === 'value' ? old.value?.measure === fresh.value?.measure : family === 'rival' && isSameField(old, fresh);
  const contrast = contrastsOf(earlier.content, later.content).find(isOfOneKind);
  const isSameChat = said.chat === corrected.chat && mayBearOn(earlier, later);
  if (!contrast || !isSameChat || isMedical(earlier.content)) return undefined;
  const part = partAt(earlier, contrast.old);
  return { kind: 'replaced', probability: REPLACED_FROM, part, offer: offerOf(contrast.fresh) };
}

/** Evidence for or against a silent shift. */
function judgeUse(earlier: ReadClaim, later: ReadClaim): Judgement | undefined {
  if (!later.content.terms.some(({ sense }) => sense.isProduct || sense.isTown)) return undefined;
  const chosen = chosenIn(earlier.content);
  if (chosen.length === 0 || isMedical(earlier.content) || !mayBearOn(earlier, later)) return undefined;
  for (const old of chosen) {
    const part = partAt(earlier, old);
    const isKept = later.content.terms.some(({ stem, stance }) => stem === old.stem && stance === 'held');
    if (isKept) return { kind: 'ownUse', probability: 0, part, offer: offerOf(old) };
    const rival = rivalInUse(earlier.content, old, later.content);
    if (!rival) continue;
    // Only what is plainly the speaker's own use, of the same kind of thing, adds up to a shift.
    const isEvidence = isShownInUse(later.content, rival) && isSameField(old, rival);
    return { kind: isEvidence ? 'rivalUse' : 'conflict', probability: CONFLICT_FROM, part, offer: offerOf(rival) };
  }
  return undefined;
}

export function judge(earlier: ReadClaim, later: ReadClaim, weights: Weights): Judgement | undefined {
  const stated = comparisonsOf(earlier, later)
    .flatMap((comparison) => judgeComparison(earlier, later, comparison, weights) ?? [])
    .sort((a, b) => b.probability - a.probability);
  const sure = stated.find(({ kind }) => kind === 'replaced') ?? judgeBareCorrection(earlier, later);
  if (sure) return sure;
  const use = judgeUse(earlier, later);
  return use?.kind === 'rivalUse' ? use : (stated[0] ?? use);
}
