import { DAY_MS } from '../base/calendar.ts';
import { categoryBit } from '../base/categories.ts';
import { digest } from '../base/digest.ts';
import { coversMost } from '../base/spans.ts';
import type { Admitted } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { Analysis } from '../search/layout.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { Trait } from '../text/english/traits.ts';
import { droppedChatIn, isChat, namesWork } from '../write/gate/dropped-chats.ts';
import { type Choice, sentenceChoices } from './choices.ts';

/** Where the work stands, as seqs. */
export interface Progress {
  /** The last real request of the project's last chat, and the last reply in it. */
  lastChat: number[];
  /** Where there is no such chat, the latest messages that say what works or is broken. */
  reports: number[];
}

/** An agent writes many messages for one prompt, and notes may have been stored since. */
const NEWEST_READ = 30;
const SENTENCES_SHOWN = { user: 2, assistant: 3 };
/** Reports do not replace one another, so only a few fresh ones count. */
const REPORTS = { days: 14, most: 3 };

export async function readProgress({ store, state }: ReadTransaction, request: RecallRequest): Promise<Progress> {
  const project = request.filter?.project ?? request.project;
  const filter = { ...request.filter, ...(project !== undefined && { project }) };
  const newest = (more: object, limit = NEWEST_READ): Promise<MessageRow[]> =>
    store.page({ filter: { ...filter, ...more }, order: 'desc', limit });

  const hasChats = project !== undefined && filter.role === undefined;
  const reply = hasChats ? (await newest({ role: 'assistant' })).find(isChat) : undefined;
  if (hasChats && reply) {
    const [chat, saidAt = 0, askedAt = 0] = droppedChatIn(state, project) ?? [];
    const hasWorkGoneOn = askedAt > reply.createdAt || (saidAt > reply.createdAt && chat !== digest(reply.sessionId));
    const prompts = await newest({ role: 'user' });
    const later = prompts.filter((row) => isChat(row) && comparePositions(row, reply) > 0);
    // The last reply that was kept is not the outcome of a later chat, or of a later request.
    if (hasWorkGoneOn || later.some((row) => row.sessionId !== reply.sessionId || namesWork(row)))
      return { lastChat: [], reports: [] };
    const own = await newest({ role: 'user', sessionId: reply.sessionId });
    const prompt = own.find((row) => isChat(row) && namesWork(row) && row.createdAt >= askedAt);
    return { lastChat: prompt ? [prompt.seq, reply.seq] : [reply.seq], reports: [] };
  }
  const since = Math.max(filter.since ?? -Infinity, request.now - REPORTS.days * DAY_MS);
  const reports = await newest({ since, categories: categoryBit('project') }, REPORTS.most);
  return { lastChat: [], reports: reports.map(({ seq }) => seq) };
}

/** How a message opens, in the speaker's own words. */
export function openingOf({ row }: Admitted): Choice[] {
  const analysis = new Analysis(row.analysis);
  const own = sentenceChoices(row, 0).filter(
    (_, at) => !(analysis.traits(at) & Trait.borrowed) && analysis.termCount(at) > 0,
  );
  return own.slice(0, SENTENCES_SHOWN[row.role]);
}

/** What a message says of where the work stands. */
export function reportsIn({ row, statements, withheld }: Admitted): Choice[] {
  const reports = statements.filter(
    (each) => each.category === 'project' && !withheld.some((span) => coversMost(span, each)),
  );
  return reports.slice(0, REPORTS.most).map(({ alone }) => ({ ...alone, row, score: 0 }));
}
