import { mapPaced } from '../base/pacer.ts';
import { runPaced, type Steps } from '../base/steps.ts';
import type { Label } from '../base/types/transfer.ts';
import { loadStatementFinder } from '../statements/find.ts';
import { readStatements } from '../statements/stored.ts';
import { originOf } from '../store/origin.ts';
import type { Derived, MessageRow } from '../store/rows.ts';
import { isHuge, prepareReading, readingOf } from '../text/message-reading.ts';
import { loadAnalyserInSteps } from './analysis.ts';

/**
 * Raise this with any change to terms, passages, token counts, the postings' layout, the classifier or the finding of
 * changes. Each scope is then rebuilt from its messages when it is next used.
 */
export const DERIVED_VERSION = 2;

export type PrimaryFields = Omit<MessageRow, keyof Derived>;

/** Sets each message's derived fields, in place. */
export async function deriveRows(messages: readonly PrimaryFields[], timeZone: string): Promise<MessageRow[]> {
  for (const message of messages.filter(isHuge)) await prepareReading(message);
  const texts = messages.flatMap(statableTexts);
  const [analyse, findStatements] = await Promise.all([loadAnalyserInSteps(), loadStatementFinder(texts)]);
  // Two passes, because each has tables that fill the processor's cache: taking turns costs a third more.
  const stated = await mapPaced(messages, (message) =>
    Object.assign(message, findStatements(message, timeZone, labelsOf(message), originOf(message))),
  );
  function* analyseAll(): Steps<MessageRow[]> {
    const rows: MessageRow[] = [];
    for (const message of stated) {
      const analysis = yield* analyse(message, readStatements(message).spans);
      rows.push(Object.assign(message, { analysis }));
    }
    return rows;
  }
  return runPaced(analyseAll());
}

function labelsOf({ labels }: PrimaryFields): Label[] | undefined {
  return labels === '' ? undefined : (JSON.parse(labels) as Label[]);
}

/** The parts of a message in which a statement may be found. */
function statableTexts(message: PrimaryFields): string[] {
  if (!isHuge(message)) return [message.content];
  const spans = [...readingOf(message), ...(labelsOf(message) ?? [])];
  return spans.map(({ start, end }) => message.content.slice(start, end));
}
