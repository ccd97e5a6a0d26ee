import type { Candidate } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import { type Signals, strength } from './signal.ts';

export const speaker: Signals = {
  speakerNamed: isNamed,
  /** The first name in a question is mostly its subject. */
  speakerNamedFirst: ({ analysis }, { firstSpeaker }) =>
    Number(firstSpeaker === analysis.speakerTerm(0) || firstSpeaker === analysis.speakerTerm(1)),
  speakerNamedWords: (candidate, comparison) => isNamed(candidate, comparison) * strength(candidate, comparison),
};

/** An assistant repeats what it is told at length, so its matches count for less unless they are asked for. */
export const role: Signals = {
  assistant: isUnaskedAssistant,
  assistantWords: (candidate, comparison) =>
    isUnaskedAssistant(candidate, comparison) * strength(candidate, comparison),
  assistantAskedFor: ({ outline }, { query }) => Number(outline.role === 'assistant' && query.cues.wantsAssistant),
  replyMatches: ({ after }, comparison) => (after?.outline.role === 'assistant' ? strength(after, comparison) : 0),
  /** After a reply, the user mostly moves on, unless it was the reply's question that matched. */
  followsReply: ({ before }, comparison) =>
    before?.outline.role === 'assistant' && before.match.statement > before.match.question
      ? strength(before, comparison)
      : 0,
};

export function isNamed({ analysis }: Candidate, { speakers }: Comparison): number {
  return Number(speakers.size > 0 && (speakers.has(analysis.speakerTerm(0)) || speakers.has(analysis.speakerTerm(1))));
}

function isUnaskedAssistant({ outline }: Candidate, { query }: Comparison): number {
  return Number(outline.role === 'assistant' && !query.cues.wantsAssistant);
}
