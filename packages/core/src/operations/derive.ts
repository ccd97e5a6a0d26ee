import type { Label } from '../base/types/transfer.ts';
import { loadAnalyser } from '../index/analysis.ts';
import { loadStatementFinder } from '../statements/find.ts';
import { readStatements } from '../statements/stored.ts';
import { originOf } from '../store/origin.ts';
import type { Derived, MessageRow } from '../store/rows.ts';

/**
 * Raise this with any change to terms, passages, token counts, the postings' layout, the classifier or the finding of
 * changes. Each scope is then rebuilt from its messages when it is next used.
 */
export const DERIVED_VERSION = 2;

export type PrimaryFields = Omit<MessageRow, keyof Derived>;

/** Sets each message's derived fields, in place. */
export async function deriveRows(messages: readonly PrimaryFields[], timeZone: string): Promise<MessageRow[]> {
  const texts = messages.map((message) => message.content);
  const [analyse, findStatements] = await Promise.all([loadAnalyser(), loadStatementFinder(texts)]);
  // Two passes, because each has tables that fill the processor's cache: taking turns costs a third more.
  const stated = messages.map((message) => {
    const labels = message.labels === '' ? undefined : (JSON.parse(message.labels) as Label[]);
    return Object.assign(message, findStatements(message, timeZone, labels, originOf(message)));
  });
  return stated.map((message) => Object.assign(message, { analysis: analyse(message, readStatements(message).spans) }));
}
