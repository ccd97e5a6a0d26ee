import type { Sort } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import type { HistoryMessage } from './history.ts';
import { isUser, loadFiles, type Period, type Session } from './memora.ts';

interface Question {
  question_id: string;
  question: string;
  question_date: string;
  memory_evidence: unknown;
  forgetting_evidence?: unknown;
}

interface File {
  sessions: Session[];
  evaluation: { persona: string; questions: Record<string, Question[]> };
}

/** A user's message in which, by the data set's labels, a chat tells what it adds, changes or ends. */
export interface Told extends HistoryMessage {
  session: Session;
  /** It names the chat's item, or the chat has none. The others give reasons. */
  isMain: boolean;
}

export interface LifeAsk {
  text: string;
  at: number;
  sort: Sort;
  /** The messages that the data set gives as evidence for the answer. */
  evidence: Told[];
  /** Whether a chat is on what is asked about, though what it told may be over. `undefined` where the labels do not say. */
  isOn(session: Session): boolean | undefined;
}

/** Weeks of one person's chats, and the questions that need all of something in them. */
export interface Life {
  id: string;
  messages: HistoryMessage[];
  told: Told[];
  asks: LifeAsk[];
}

const CHAT_INTERVAL_MS = 600_000;
const EVENING_MS = 23 * 3_600_000;

const AREA_OF: Record<string, RegExp> = {
  movies: /^(directors|actors|already_watched_list)$/,
  books: /^(authors|topics|already_read_list)$/,
  music: /^(artists|decades|already_listened_list)$/,
  travel: /^(regions|climates|destination_types|already_visited_list)$/,
};

/** Every value that has this key, however deep. */
function valuesOf(key: string, within: unknown): unknown[] {
  if (typeof within !== 'object' || within === null) return [];
  return Object.entries(within).flatMap(([name, value]) => (name === key ? value : valuesOf(key, value)));
}

export function itemOf({ operation_details: details, session_type: type }: Session): string | undefined {
  const item = details?.item;
  if (typeof item === 'object') return item?.description ?? item?.event_name;
  return type === 'preference' ? String(item) : undefined;
}

/** What a question's id says that it is about. */
function subjectOf({
  question_id: id,
  memory_evidence,
  forgetting_evidence,
}: Question): Pick<LifeAsk, 'sort' | 'isOn'> {
  const inCategory = (category: string) => (session: Session) =>
    session.session_type === 'activity' && session.operation_details?.category === category;
  if (id.startsWith('activity_todos')) return { sort: 'tasks', isOn: inCategory('todo_list') };
  if (id.startsWith('activity_calendar')) return { sort: 'appointments', isOn: inCategory('calendar_event') };
  if (id.startsWith('content_'))
    return { sort: 'document', isOn: (session) => id.endsWith(`_${session.operation_details?.item}`) };
  const [, area] = /^pref_([a-z]+)/.exec(id) ?? [];
  if (area) {
    // Films and music both have genres.
    const named = ['item', 'value'].flatMap((key) => valuesOf(key, [memory_evidence, forgetting_evidence]));
    const isOn = ({ session_type: type, operation_details: details }: Session): boolean | undefined => {
      if (type !== 'preference' || details?.subcategory !== 'genres')
        return type === 'preference' && AREA_OF[area]?.test(details?.subcategory ?? '');
      return named.includes(details.item) || (area === 'movies' || area === 'music' ? undefined : false);
    };
    return { sort: 'tastes', isOn };
  }
  const [meal = ''] = /steps|coffee|breakfast|lunch|dinner|grocery/.exec(id) ?? [];
  const isOn = (session: Session): boolean | undefined => {
    const { item, subcategory = '' } = session.operation_details ?? {};
    if (session.session_type === 'goal') return subcategory.includes(meal) && /goal/.test(id);
    if (meal === 'steps') return inCategory('step_tracker')(session);
    return inCategory('food_expenses')(session) && typeof item === 'object' && !!item?.expense_type?.includes(meal);
  };
  return { sort: 'amounts', isOn };
}

function lifeOf({ sessions, evaluation }: File): Life {
  const [messages, told]: [HistoryMessage[], Told[]] = [[], []];
  for (const ofDay of Map.groupBy(sessions, ({ date }) => date).values()) {
    for (const [place, session] of ofDay.entries()) {
      const stems = itemOf(session)
        ?.toLowerCase()
        .match(/\w{4}|\w{3}\b/g);
      for (const [turn, said] of session.conversation.entries()) {
        const [content = '', sessionId] = [said.message, String(session.session_id)];
        const createdAt = Date.parse(session.date) + place * CHAT_INTERVAL_MS + 1000 * turn;
        const message = {
          id: `${sessionId}.${turn}`,
          role: isUser(said) ? 'user' : 'assistant',
          content,
          createdAt,
          sessionId,
        } as const;
        if (content.trim()) messages.push(message);
        const isMain = stems?.some((stem) => content.toLowerCase().includes(stem)) ?? true;
        if (said.share_memory && isUser(said)) told.push({ ...message, session, isMain });
      }
    }
  }
  const asks = Object.values(evaluation.questions).flatMap((questions) =>
    questions.map((question) => {
      const cited = new Set(
        ['session_id', 'session_history'].flatMap((key) => valuesOf(key, question.memory_evidence)),
      );
      const evidence = told.filter(({ session, isMain }) => isMain && cited.has(session.session_id));
      return {
        text: question.question,
        at: Date.parse(question.question_date) + EVENING_MS,
        evidence,
        ...subjectOf(question),
      };
    }),
  );
  return { id: evaluation.persona, messages, told, asks };
}

export function loadLives(folder: string | undefined, period: Period): Life[] {
  return loadFiles<File>(folder, period).map(lifeOf);
}
