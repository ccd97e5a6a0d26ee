import { contextOf } from '../api/options/context-of.ts';
import { checkQuery, checkRecallOptions } from '../api/options/recall-options.ts';
import type { RecallOptions, RecallResult } from '../base/types/recall.ts';
import type { Scope } from '../base/types/scope.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import type { Admitted } from '../block/door.ts';
import type { ShownMessage } from '../block/request.ts';
import { shownOf } from '../block/shown.ts';
import { chanceOfStanding, LEAST_STANDING, verdictFor } from '../brief/judge.ts';
import { recallLessons } from '../lessons/recall.ts';
import { soughtBy } from '../lessons/sought.ts';
import { isLookUp, moodsOf } from '../recall/explain.ts';
import type { Gathered } from '../recall/gather.ts';
import { joinResults } from '../recall/join.ts';
import type { Query } from '../recall/query/query.ts';
import { relatedTerms } from '../recall/query/related.ts';
import type { Ranked } from '../recall/ranking/ranked.ts';
import { recall } from '../recall/recall.ts';
import { isNote } from '../store/rows.ts';
import { cosine, meaningOf } from '../text/meaning.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';
import { termsIn, wordsOf } from '../text/words.ts';

type AgentOptions = Pick<RecallOptions, 'project' | 'budget' | 'chat' | 'exclude'>;

/** Of the budget. The rest is kept for what the person said. */
const LESSONS_SHARE = 0.75;
const MOST_MESSAGES = 3;
/** Only the best few matches are looked at, so that those which are passed over do not make room for worse. */
const MATCHES_JUDGED = 5;
/** With fewer terms, a message says nothing by itself. */
const FEWEST_TERMS = 3;
const LEAST_LASTING = 0.15;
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
  // A new process answers each prompt, and only with a few entries.
  const beside = {
    ...request,
    budget,
    onlyBest: true,
    isHurried: true,
    shown: [...shown, ...lessons.messages.map(shownOf)],
  };
  return joinResults(await recall(context, prompt, beside, fewThatStandAlone), lessons);
}

/** Whether the message has a rule, decision or fact that is itself on the prompt's subject. */
function statesSomethingOn({ row, statements }: Admitted, { words, meaning }: Query): boolean {
  const wanted = meaning && meaningOf(meaning.words, meaning.vectors);
  return statements.some((statement) => {
    if (statement.lasting < LEAST_LASTING) return false;
    const said = wordsOf(row.content, statement.alone.start, statement.alone.end);
    const terms = new Set(termsIn(said));
    const shared = words.filter((word) => word.some((term) => terms.has(term))).length;
    const meant = meaning && meaningOf(said, meaning.vectors);
    const isOnSubject =
      shared >= Math.max(ON_SUBJECT.words, ON_SUBJECT.share * words.length) ||
      (wanted !== undefined && meant !== undefined && cosine(wanted, meant) >= ON_SUBJECT.cosine);
    return isOnSubject && chanceOfStanding(statement, verdictFor(row, statement)) >= LEAST_STANDING;
  });
}

function fewThatStandAlone(gathered: Gathered): Gathered {
  const { ranked, material, need } = gathered;
  const messageOf = ({ candidate }: Ranked): Admitted | undefined => material.messages.get(candidate.outline.seq);
  const { query } = gathered.comparison;
  const { question, intent, words } = query;
  const moods = moodsOf({ content: question });
  const isAsked = moods.has('asked') || !query.isEnglish || isLookUp(intent);
  const isQuestion = need === 'full' && isAsked && intent.work < 0.5 && (words.length > 1 || question.includes('?'));
  const standsAlone = (each: Ranked): boolean => {
    const message = messageOf(each);
    if (!message || message.row.origin === 'tool') return false;
    if (message.row.pinned || isNote(message.row)) return true;
    // An old order, or a report on it, only echoes a request for work.
    if (!isQuestion) return statesSomethingOn(message, query);
    return (
      each.candidate.analysis.terms >= FEWEST_TERMS ||
      message.statements.some(({ lasting }) => lasting >= LEAST_LASTING)
    );
  };
  // A prompt that is typed again with another number in it states the same thing.
  const pointOf = (each: Ranked): unknown =>
    messageOf(each)?.statements.toSorted((a, b) => b.lasting - a.lasting)[0]?.wording ?? each;
  const points = Map.groupBy(ranked.slice(0, MATCHES_JUDGED).filter(standsAlone), pointOf);
  const kept = [...points.values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_MESSAGES);
  const asks = (each: Ranked): boolean => messageOf(each)?.row.content.trimEnd().endsWith('?') ?? false;
  const answersKept = ({ candidate }: Ranked): boolean =>
    candidate.outline.role === 'user' && kept.some((each) => each.candidate === candidate.before && asks(each));
  return { ...gathered, ranked: ranked.filter((each) => kept.includes(each) || answersKept(each)) };
}
