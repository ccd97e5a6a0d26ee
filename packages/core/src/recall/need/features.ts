import type { IndexState } from '../../store/scope-context.ts';
import { cosine } from '../../text/meaning.ts';
import type { Nearness } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import type { FoundCandidates } from '../candidates/find.ts';
import { repeatsRequest } from './repeats.ts';
import { wordEvidenceOf } from './word-evidence.ts';

/** Past this, a text model is only sure of itself. */
const SUREST_LOGIT = 5;
/** Past this, a long prompt shares rare words with anything. */
const MOST_EVIDENCE = 4;

/** What tells whether a turn is helped by memory: how it is worded, and how well the memory meets it. */
export function needFeatures(
  found: FoundCandidates,
  comparison: Comparison,
  index: IndexState,
): Record<string, number> {
  const { query, meaning, speakers } = comparison;
  const { wantsMemory, advice, work } = query.intent;
  const { cover, evidence, knowsSubject, namesStrangers } = wordEvidenceOf(found, comparison, index);
  const others = found.candidates.filter((candidate) => !repeatsRequest(candidate, query));
  const most = (measure: (nearness: Nearness) => number): number =>
    others.reduce((best, { nearness }) => Math.max(best, measure(nearness)), 0);
  const nearest = most(({ part }) => part);
  const nearestLasting = most(({ told, lasting }) => told * Math.sqrt(lasting));
  const context = query.meaning?.context;
  const logit = Math.log(wantsMemory / (1 - wantsMemory));
  return {
    bias: 1,
    wording: Math.max(-SUREST_LOGIT, Math.min(SUREST_LOGIT, logit)),
    advice: wantsMemory * advice,
    work: wantsMemory * work,
    aboutUs: Number(query.cues.isAboutUs || query.cues.wantsAssistant),
    // Once a chat is under way, "you said" mostly means in that chat.
    ofThisChat: Number(query.isInChat && query.cues.wantsAssistant) * (1 - wantsMemory),
    namesSpeaker: Number(speakers.size > 0),
    length: Math.log1p(query.words.length),
    cover,
    coverWhenWanted: wantsMemory * cover,
    evidence: Math.min(MOST_EVIDENCE, evidence),
    evidenceWhenWanted: wantsMemory * Math.min(MOST_EVIDENCE, evidence),
    knowsSubject: Number(knowsSubject),
    namesStrangers: Number(namesStrangers),
    nearest: 3 * nearest,
    nearestLasting: 3 * nearestLasting,
    nearestLastingForAdvice: 3 * wantsMemory * advice * nearestLasting,
    // In a larger memory more is near by chance.
    size: Math.log10(index.passages + 1),
    // A chat that stays on its subject was given what it needed when that subject came up.
    staysOnSubject: meaning && context && query.borrowed.size === 0 ? 3 * cosine(meaning, context) : 0,
  };
}
