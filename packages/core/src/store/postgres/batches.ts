/** The driver encodes a statement's parameters without a pause, so this bounds how long the event loop waits. */
const BATCH_BYTES = 1024 * 1024;
/** Stands for a row's keys, and for the work of storing it. */
const ROW_OVERHEAD = 128;

export type Cell = string | number | Uint8Array;

/** Turns rows into one array a column, as `unnest` takes them. Only very large inputs make more than one batch. */
export function* columnBatches<Row>(rows: readonly Row[], cellsOf: (row: Row) => Cell[]): Generator<Cell[][]> {
  let columns: Cell[][] = [];
  let bytes = 0;
  for (const row of rows) {
    for (const [index, cell] of cellsOf(row).entries()) {
      columns[index] ??= [];
      columns[index].push(cell);
      if (typeof cell !== 'number') bytes += cell.length;
    }
    bytes += ROW_OVERHEAD;
    if (bytes >= BATCH_BYTES) {
      yield columns;
      columns = [];
      bytes = 0;
    }
  }
  if (bytes > 0) yield columns;
}
