import type { MessageRow } from './rows.ts';
import type { ScopeContext } from './scope-context.ts';

const ROWS_PER_READ = 500;

/** These messages in order of seq. Each few are read in a transaction of their own, so others get turns. */
export async function* readRows(context: ScopeContext, seqs: Iterable<number>): AsyncGenerator<MessageRow> {
  const sorted = [...seqs].sort((a, b) => a - b);
  for (let start = 0; start < sorted.length; start += ROWS_PER_READ) {
    const some = sorted.slice(start, start + ROWS_PER_READ);
    const rows = await context.read(({ store }) => store.messagesBySeq(some));
    yield* rows.sort((a, b) => a.seq - b.seq);
  }
}
