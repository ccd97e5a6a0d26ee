import { contextOf } from '../api/options/context-of.ts';
import { checkQuery, checkRecallOptions } from '../api/options/recall-options.ts';
import type { RecallOptions, RecallResult } from '../base/types/recall.ts';
import type { Scope } from '../base/types/scope.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import type { Admitted } from '../block/door.ts';
import type { ShownMessage } from '../block/request.ts';
import { shownOf } from '../block/shown.ts';
import { recallLessons } from '../lessons/recall.ts';
import { soughtBy } from '../lessons/sought.ts';
import type { Gathered } from '../recall/gather.ts';
import { joinResults } from '../recall/join.ts';
import { relatedTerms } from '../recall/query/related.ts';
import type { Ranked } from '../recall/ranking/ranked.ts';
import { recall } from '../recall/recall.ts';
import { isNote } from '../store/rows.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';

type AgentOptions = Pick<RecallOptions, 'project' | 'budget' | 'chat' | 'exclude'>;

/** Of the budget. The rest is kept for what the person said. */
const LESSONS_SHARE = 0.75;
const MOST_MESSAGES = 3;
/** Only the best few matches are looked at, so that those which are passed over do not make room for worse. */
const MATCHES_JUDGED = 5;
/** With fewer terms, a message says nothing by itself. */
const FEWEST_TERMS = 3;
const LEAST_LASTING = 0.25;
/** What shows that a message is on a prompt's subject: so many of its words, or a meaning this near. */
const ON_SUBJECT = { words: 2, share: 0.25, cosine: 0.55 };

/** The lessons that bear on a prompt or an error, but for those that are `shown`. */
export async function recallLessonsFor(
  scope: Scope,
  shown: readonly ShownMessage[],
  text: string,
  options: AgentOptions,
): Promise<RecallResult> {
  const context = contextOf(scope);
  const request = { ...checkRecallOptions(options, context.settings), shown };
  const sought = soughtBy(checkQuery(text), request.wordVectors ? await loadWordVectors() : undefined, relatedTerms);
  return recallLessons(context, sought, request);
}

/** What a coding agent's prompt needs beside what is `shown`: a few messages that stand alone, and then its lessons. */
export async function recallForAgent(
  scope: Scope,
  shown: readonly ShownMessage[],
  prompt: string,
  options: AgentOptions,
): Promise<RecallResult> {
  const context = contextOf(scope);
  const request = checkRecallOptions({ ...options, strict: true }, context.settings);
  const lessons = await recallLessonsFor(scope, shown, prompt, {
    ...options,
    budget: Math.ceil(LESSONS_SHARE * request.budget),
  });
  const budget = request.budget - Math.max(0, lessons.tokens - FRAME_TOKENS);
  const beside = { ...request, budget, shown: [...shown, ...lessons.messages.map(shownOf)] };
  return joinResults(await recall(context, prompt, beside, fewThatStandAlone), lessons);
}

function fewThatStandAlone(gathered: Gathered): Gathered {
  const { ranked, material, need } = gathered;
  const messageOf = ({ candidate }: Ranked): Admitted | undefined => material.messages.get(candidate.outline.seq);
  const { question, intent, words } = gathered.comparison.query;
  const isQuestion = need === 'full' && intent.work < 0.5 && (words.length > 1 || question.includes('?'));
  const standsAlone = (each: Ranked): boolean => {
    const message = messageOf(each);
    if (!message || message.row.origin === 'tool') return false;
    if (message.row.pinned || isNote(message.row)) return true;
    const { analysis, match, nearness } = each.candidate;
    const lasts = message.statements.some(({ lasting }) => lasting >= LEAST_LASTING);
    if (isQuestion) return lasts || analysis.terms >= FEWEST_TERMS;
    // An old order, or a report on it, only echoes a request for work. A rule needs more than one word in common.
    const sharesWords = match.distinctCount >= Math.max(ON_SUBJECT.words, ON_SUBJECT.share * words.length);
    return lasts && (sharesWords || nearness.part >= ON_SUBJECT.cosine);
  };
  const kept = ranked.slice(0, MATCHES_JUDGED).filter(standsAlone).slice(0, MOST_MESSAGES);
  const asks = (each: Ranked): boolean => messageOf(each)?.row.content.trimEnd().endsWith('?') ?? false;
  const answersKept = ({ candidate }: Ranked): boolean =>
    candidate.outline.role === 'user' && kept.some((each) => each.candidate === candidate.before && asks(each));
  // A list that the prompt only may want is not a few messages.
  const whole = gathered.whole.isSure && isQuestion ? gathered.whole : { members: [], unread: [], isSure: false };
  return { ...gathered, whole, ranked: ranked.filter((each) => kept.includes(each) || answersKept(each)) };
}
