import { weightedSum } from '../../base/sums.ts';
import { logistic } from '../../statements/classifier/linear-model.ts';
import type { IndexState } from '../../store/scope-context.ts';
import type { Comparison } from '../candidates/comparison.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { needFeatures } from './features.ts';
import { NEED_WEIGHTS, NEED_WEIGHTS_FOR_WORDS } from './weights.generated.ts';
import { wordEvidenceOf } from './word-evidence.ts';

/** How much a turn needs from memory. */
export type Need = 'nothing' | 'statements' | 'full';

/** A few statements cost little, so they are given well short of even odds. Advice that misses an allergy costs most. */
const WORTH_STATEMENTS = { advice: 0.12, other: 0.23 };
const WORTH_FULL = 0.5;
/** What a strong match by the embedder multiplies the odds by. */
const EMBEDDER_ODDS = 8;

const QUESTION_MARK = /[?？؟]\s*$/;

/** The chance that memory helps with this turn. */
export function chanceOfNeed(features: Record<string, number>, weights: Readonly<Record<string, number>>): number {
  return logistic(weightedSum(features, weights));
}

/** The least chance at which a turn with these features gets a block. */
export function leastChanceFor({ advice = 0 }: Record<string, number>): number {
  return advice * WORTH_STATEMENTS.advice + (1 - advice) * WORTH_STATEMENTS.other;
}

/** `isNearByEmbedder` says that the embedder, if there is one, found a strong match. */
export function needOf(
  found: FoundCandidates,
  comparison: Comparison,
  index: IndexState,
  isNearByEmbedder: boolean,
): Need {
  const { query, meaning, ofCategory } = comparison;
  if (found.candidates.length === 0) return 'nothing';
  if (found.isPeriodOnly || ofCategory.size > 0) return 'full';
  if (!query.isEnglish) return isNearByEmbedder ? 'full' : needByWords(found, comparison, index);
  const features = needFeatures(found, comparison, index);
  const own = chanceOfNeed(features, meaning ? NEED_WEIGHTS : NEED_WEIGHTS_FOR_WORDS);
  const odds = (isNearByEmbedder ? EMBEDDER_ODDS : 1) * own;
  const chance = odds / (odds + 1 - own);
  // A few short foreign words may pass for English, but not for its grammar. A follow-up's words have none either way.
  const lacksGrammar =
    query.borrowed.size === 0 &&
    QUESTION_MARK.test(query.question) &&
    query.meaning?.words.every(({ spelling }) => spelling.marks !== 'english');
  if (chance < leastChanceFor(features)) {
    return lacksGrammar && needByWords(found, comparison, index) !== 'nothing' ? 'statements' : 'nothing';
  }
  return chance * (1 - query.intent.advice) >= WORTH_FULL ? 'full' : 'statements';
}

/** The cover that a prompt needs when it names a speaker, nobody, and strangers. */
const COVER_NEEDED = { speaker: 0.28, nobody: 0.4, strangers: 0.7 };
/** Two words that were each said once, in one passage, are seldom chance. */
const EVIDENCE_NEEDED = 2;
/** In a small memory most words are unseen and few match by chance, so it takes this share of the cover at first. */
const LENIENCY_WHEN_EMPTY = 0.55;
const FULL_SIZE_PASSAGES = 300;
/** Nobody knows which of its words only mean "did I tell you", so in a short question one rare word is worth a few lines. */
const DIRECT_QUESTION = { words: 6, evidence: 0.8 };

/** For the languages that the fitted judgement does not know. */
function needByWords(found: FoundCandidates, comparison: Comparison, index: IndexState): Need {
  const { cover, evidence, knowsSubject, namesStrangers } = wordEvidenceOf(found, comparison, index);
  const about = comparison.speakers.size > 0 ? 'speaker' : namesStrangers ? 'strangers' : 'nobody';
  const size = Math.min(1, Math.log1p(index.passages) / Math.log1p(FULL_SIZE_PASSAGES));
  if (cover >= COVER_NEEDED[about] * (LENIENCY_WHEN_EMPTY + (1 - LENIENCY_WHEN_EMPTY) * size)) return 'full';
  if (knowsSubject) return 'full';
  const { question, words } = comparison.query;
  const isDirect = words.length <= DIRECT_QUESTION.words && QUESTION_MARK.test(question);
  const needed = isDirect ? DIRECT_QUESTION.evidence : EVIDENCE_NEEDED;
  return about !== 'strangers' && evidence >= needed ? 'statements' : 'nothing';
}
