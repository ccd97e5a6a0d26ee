import { pauseIfDue } from '../base/pacer.ts';
import type { MessageRow } from './rows.ts';
import type { ReadTransaction, ScopeContext } from './scope-context.ts';
import { PAST_EVERY_KEY, type TableName, type Tables } from './tables.ts';

const ROWS_PER_READ = 500;
/** A message may take 4 MB, so a count of rows alone would not bound the memory that a read takes. */
const BYTES_PER_READ = 8 * 1024 * 1024;

export type Reading = Pick<ScopeContext, 'read'>;

/** These messages in order of seq, a few at a time. Each read is a transaction of its own, so others get turns. */
export async function* readRows({ read }: Reading, seqs: Iterable<number>): AsyncGenerator<MessageRow[]> {
  const sorted = [...seqs].sort((a, b) => a - b);
  for (let start = 0; start < sorted.length; start += ROWS_PER_READ) {
    const sizes = await read(({ store }) => store.sizes(sorted.slice(start, start + ROWS_PER_READ)));
    let bytes = 0;
    sizes.sort(([a], [b]) => a - b);
    const lots = Map.groupBy(sizes, ([, size]) => {
      bytes += size;
      return Math.floor(bytes / BYTES_PER_READ);
    });
    for (const lot of lots.values()) {
      const rows = await read(({ store }) => store.messagesBySeq(lot.map(([seq]) => seq)));
      yield rows.sort((a, b) => a.seq - b.seq);
      await pauseIfDue();
    }
  }
}

export async function* eachRow(reading: Reading, seqs: Iterable<number>): AsyncGenerator<MessageRow> {
  for await (const rows of readRows(reading, seqs)) yield* rows;
}

/** A table whose key is one column, from just past `after`, a page at a time. */
export async function* pagesOf<Name extends TableName>(
  { read }: Reading,
  table: Name,
  after: string | number = '',
): AsyncGenerator<Tables[Name][]> {
  const before = [typeof after === 'string' ? PAST_EVERY_KEY : Number.MAX_SAFE_INTEGER];
  for (let key = [after]; ; ) {
    const [page = []] = await read(({ store }) =>
      store.ranges(table, [{ after: key, before, order: 'asc', limit: ROWS_PER_READ }]),
    );
    if (page.length > 0) yield page;
    if (page.length < ROWS_PER_READ) return;
    key = Object.values(page.at(-1) as object).slice(0, 1);
  }
}

/** For reading in turns while a transaction is open. */
export const within = (tx: ReadTransaction): Reading => ({ read: (work) => work(tx) });
