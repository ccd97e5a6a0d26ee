import { auditIndex } from '../search/audit.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';

/** With `repair`, the problems are those that were found, and have been mended. */
export async function checkScope(context: ScopeContext, repair: boolean): Promise<{ problems: string[] }> {
  const problems = await context.read(findProblems);
  if (repair && problems.length > 0) {
    await context.write(async ({ state }) => {
      state.derivedVersion = 0;
    });
    // Any transaction on a stale scope rebuilds it first.
    await context.read(async () => {});
  }
  return { problems };
}

async function findProblems(tx: ReadTransaction): Promise<string[]> {
  const problems = await auditIndex(tx);
  const { length } = await tx.store.seqsWhere({});
  if (length !== tx.state.messages)
    problems.push(`The scope counts ${tx.state.messages} messages but holds ${length}.`);
  return problems;
}
