import type { Scope, StatementListOptions, StatementRecord, StoredMessage } from '@verbatim-memory/core';
import type { LineIds } from '../../common/types.ts';
import { Refusal } from '../http/refusal.ts';

const LARGEST_PAGE = 10_000;

/** Oldest first. */
export async function allStatements(scope: Scope, options: StatementListOptions): Promise<StatementRecord[]> {
  const statements: StatementRecord[] = [];
  let cursor: string | undefined;
  do {
    const page = await scope.statements({ ...options, limit: LARGEST_PAGE, cursor });
    statements.push(...page.statements);
    cursor = page.cursor;
  } while (cursor);
  return statements;
}

export async function findLine(
  scope: Scope,
  { id, messageId }: LineIds,
): Promise<{ message: StoredMessage; statement: StatementRecord }> {
  const message = await scope.get(messageId);
  const since = message?.createdAt.getTime() ?? 0;
  const ofThatMoment = await allStatements(scope, { where: { since, until: since + 1 } });
  const statement = ofThatMoment.find((each) => each.id === id && each.messageId === messageId);
  if (!message || !statement) throw new Refusal(404, 'There is no such line. It may be forgotten already.');
  return { message, statement };
}
