import type { StatementRecord } from '../base/types/statements.ts';
import type { Change } from '../changes/pairs.ts';
import { findEchoes } from '../echoes/find-echoes.ts';
import { WITHDRAWN_BIT } from '../statements/shelves.ts';
import { readStatements } from '../statements/stored.ts';
import { within } from '../store/read-rows.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import { type Analysed, type AnalysisSettings, analyseAll } from './analysis/analyse.ts';
import { asksToForget, takesBack } from './analysis/takes-back.ts';
import { markFramed } from './framed-turns.ts';
import { markSpans } from './marks.ts';

/** Of a chat with more withdrawals, the latest are those that a reply may still speak of. */
const MOST_WITHDRAWALS = 8;
/** In characters. A longer reply goes on to something else. */
const LONGEST_ACKNOWLEDGEMENT = 400;
/** Bounds the work for a batch of old messages. */
const MOST_LATER_REQUESTS = 50;

/** What these newly stored messages do to others, and others to them. Gives the statements that they withdrew. */
export async function settleAftermath(
  tx: WriteTransaction,
  messages: readonly Analysed[],
  changes: readonly Change[],
  settings: AnalysisSettings,
): Promise<{ withdrawn: StatementRecord[]; mayHaveAltered: boolean }> {
  const replies = messages.map(({ row }) => row).filter(({ role }) => role === 'assistant');
  const hasWithdrawals = (): boolean => ((tx.state.categories ?? 0) & WITHDRAWN_BIT) > 0;
  const altered = await markFramed(tx, messages, settings);
  const withdrawn = hasWithdrawals() ? await obeyLaterRequests(tx, messages, settings) : [];
  const acting = messages.filter((message) => message.ruling || takesBack(message));
  for (const message of acting) {
    // Loaded late, since few messages need them.
    const [{ carryOut }, { takeBack }] = await Promise.all([import('./carry-out.ts'), import('./take-back.ts')]);
    if (message.ruling) withdrawn.push(...(await carryOut(tx, message.row.seq, message.ruling, settings)));
    if (takesBack(message)) withdrawn.push(...(await takeBack(tx, message, changes, settings)));
  }
  if (hasWithdrawals()) await holdBackRepeats(tx, replies, settings);
  return { withdrawn, mayHaveAltered: altered || acting.length + withdrawn.length > 0 };
}

/** A chat's history still holds what was withdrawn, so its later replies may say it again: "I'll forget your diabetes." */
async function holdBackRepeats(tx: WriteTransaction, replies: MessageRow[], settings: AnalysisSettings): Promise<void> {
  for (const [sessionId, own] of Map.groupBy(replies, (reply) => reply.sessionId)) {
    const filter = { sessionId, categories: WITHDRAWN_BIT };
    for (const row of await tx.store.page({ filter, order: 'desc', limit: MOST_WITHDRAWALS })) {
      const spans = readStatements(row).statements.filter(({ status }) => status === 'withdrawn');
      const echoes = await findEchoes(within(tx), [row.seq], spans);
      const fresh = new Map([...echoes].filter(([seq]) => own.some((reply) => reply.seq === seq)));
      const answer = await acknowledgementOf(tx, row, own, settings);
      if (answer) fresh.set(answer.seq, [{ start: 0, end: answer.content.length }]);
      await markSpans(tx, fresh, { status: 'withdrawn' }, settings);
    }
  }
}

/** The short answer to a request to forget. It often repeats the fact, in any words and from any chat. */
async function acknowledgementOf(
  { store }: WriteTransaction,
  row: MessageRow,
  replies: readonly MessageRow[],
  settings: AnalysisSettings,
): Promise<MessageRow | undefined> {
  const [next] = await store.page({ filter: { sessionId: row.sessionId }, order: 'asc', after: row, limit: 1 });
  const answer = replies.find(({ seq, content }) => seq === next?.seq && content.length <= LONGEST_ACKNOWLEDGEMENT);
  const [asking] = answer ? await analyseAll([row], { ...settings, changes: false }) : [];
  return asking && asksToForget(asking) ? answer : undefined;
}

/** A history may be stored newest first, so a request to forget can be there before what it names. */
async function obeyLaterRequests(
  tx: WriteTransaction,
  messages: readonly Analysed[],
  settings: AnalysisSettings,
): Promise<StatementRecord[]> {
  const told = messages.flatMap(({ row }) => (row.role === 'user' && row.statements !== '' ? row : []));
  const [earliest] = told.sort(comparePositions);
  if (!earliest) return [];
  const filter = { role: 'user' as const, categories: WITHDRAWN_BIT };
  const later = await tx.store.page({ filter, order: 'asc', after: earliest, limit: MOST_LATER_REQUESTS });
  if (later.length === 0) return [];
  const { forgetAmong } = await import('./take-back.ts');
  return forgetAmong(tx, later, new Set(told.map(({ seq }) => seq)), settings);
}
