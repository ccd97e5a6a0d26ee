import { ASSISTANT, type Claim, type Judgement } from './claim.ts';
import { type Contrast, contrastOf, isBareCorrection } from './contrast.ts';
import { allWords, emitFeatures, hasNewPurpose, hasNewSubject, isNarrower, ownersDiffer } from './features.ts';
import type { Gist } from './gist.ts';
import { Cue } from './lexicon/cues.ts';
import type { Value } from './tokens.ts';
import { EMPLOYER, HOME, isSelfEvident, JOB, kindFacts } from './vocabulary.ts';

/** A logistic regression's weights, for each family of contrast. */
export type Weights = Record<Contrast['family'], Record<string, number>>;

/** A wrong replacement hides a true statement from the brief, where a wrong conflict only shows both. */
const REPLACED_FROM = 0.75;
const CONFLICT_FROM = 0.38;

const BARE_CORRECTION_WITHIN_MS = 10 * 60_000;
const HEDGES = Cue.addition | Cue.wish | Cue.maybe;

const COMPATIBLE: Judgement = { probability: 0, kind: undefined };

/** What is true of a person goes with them from project to project. */
function isAboutTheSpeaker({ gist }: Claim, { earlier }: Contrast): boolean {
  return gist.personal || [HOME, EMPLOYER, JOB].includes(earlier?.kind ?? '');
}

/** `undefined` when nothing could make the later claim a change, whatever the weights. */
export function contrastBetween(earlier: Claim, later: Claim): Contrast | undefined {
  // Within one message a speaker lists and compares far more often than they change their mind.
  const isSameBreath = earlier.ref.seq === later.ref.seq && !((later.gist.cues | later.gist.around) & Cue.correction);
  const isByAssistant = later.speaker === ASSISTANT && later.standing;
  if (earlier.speaker !== later.speaker || isByAssistant || isSameBreath) return undefined;
  return contrastOf(earlier.gist, later.gist);
}

/** "We use React, Postgres and npm" is one statement, and a move to pnpm leaves most of it true. */
function listsMore(earlier: Gist, later: Gist, { earlier: old }: Contrast): boolean {
  const isOther = ({ kind, value, implied }: Value): boolean =>
    !implied &&
    kind !== 'language' &&
    kindFacts(kind) !== undefined &&
    value !== old?.value &&
    !allWords(later).includes(value);
  return (
    old !== undefined &&
    isSelfEvident(old.kind) &&
    earlier.values.some((value) => isSelfEvident(value.kind) && isOther(value))
  );
}

/** Whether the later claim may well stand beside the earlier, however alike the model finds them. */
function isHedged(earlier: Gist, later: Gist, contrast: Contrast): boolean {
  if (contrast.keeps || later.cues & HEDGES || ownersDiffer(earlier, later) || listsMore(earlier, later, contrast))
    return true;
  if (contrast.retracts || later.cues & (Cue.change | Cue.correction | Cue.now)) return false;
  return (
    hasNewPurpose(earlier, contrast) || hasNewSubject(earlier, later, contrast) || contrast.later?.implied === true
  );
}

/** "SQLite for everything", then Postgres for one service: the first is no longer quite true, nor simply false. */
function isException(earlier: Gist, later: Gist, { family, retracts, keeps }: Contrast): boolean {
  const wasTheRule = family === 'kind' && (earlier.cues & Cue.everything) > 0;
  return wasTheRule && !retracts && !keeps && isNarrower(earlier, later) && !ownersDiffer(earlier, later);
}

export function judge(earlier: Claim, later: Claim, weights: Weights): Judgement {
  const contrast = contrastBetween(earlier, later);
  if (!contrast) return COMPATIBLE;
  const [old, fresh] = [earlier.gist, later.gist];
  const isElsewhere = earlier.project !== later.project && earlier.project !== '' && later.project !== '';
  const isGeneral = isAboutTheSpeaker(later, contrast) || (fresh.cues & Cue.everywhere) > 0;
  if (isElsewhere && !(isAboutTheSpeaker(earlier, contrast) && isGeneral)) return COMPATIBLE;

  if (contrast.family === 'measure' && isBareCorrection(fresh)) {
    const isPrompt = later.ref.createdAt - earlier.ref.createdAt <= BARE_CORRECTION_WITHIN_MS;
    return isPrompt || contrast.retracts ? { probability: REPLACED_FROM, kind: 'replaced' } : COMPATIBLE;
  }

  const own = weights[contrast.family];
  let sum = 0;
  emitFeatures(old, fresh, contrast, (name, value) => {
    if (value) sum += Number(value) * (own[name] ?? 0);
  });
  const probability = 1 / (1 + Math.exp(-sum));

  // A user need not be asked to settle what the assistant got wrong.
  if (earlier.speaker === ASSISTANT)
    return probability >= REPLACED_FROM ? { probability, kind: 'replaced' } : COMPATIBLE;
  if (isException(old, fresh, contrast)) return { probability: Math.max(probability, CONFLICT_FROM), kind: 'conflict' };
  if (probability < CONFLICT_FROM) return { probability, kind: undefined };
  return {
    probability,
    kind: probability >= REPLACED_FROM && !isHedged(old, fresh, contrast) ? 'replaced' : 'conflict',
  };
}
