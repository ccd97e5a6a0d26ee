import type { ExportedMessage, ExportRecord, Label } from '../base/types/transfer.ts';
import { optionalFields } from '../changes/stored-message.ts';
import { exportVerdicts } from '../changes/verdicts.ts';
import { readRows } from '../store/read-rows.ts';
import { type MessageRow, readList } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';

export const EXPORT_VERSION = 2;

const PAGE_SIZE = 200;

/** Page by page, holding no lock while the consumer works. Messages come in order of arrival, which settles ties. */
export async function* exportScope({ read }: ScopeContext): AsyncGenerator<ExportRecord> {
  // Read before the header, so that a store that cannot be opened yields nothing that looks like an empty export.
  let ids = await read(({ store }) => store.forgottenAfter('', PAGE_SIZE));
  const prunedUntil = await read(async ({ state }) => state.prunedUntil);
  const header = { type: 'header', format: 'verbatim', version: EXPORT_VERSION } as const;
  yield prunedUntil === undefined ? header : { ...header, prunedUntil: new Date(prunedUntil).toISOString() };
  while (ids.length > 0) {
    for (const id of ids) yield { type: 'forgotten', id };
    const last = ids.at(-1) ?? '';
    ids = await read(({ store }) => store.forgottenAfter(last, PAGE_SIZE));
  }
  for await (const rows of readRows({ read }, await read(({ store }) => store.seqsWhere({}))))
    yield* rows.map(toExported);
  yield* await read(exportVerdicts);
}

function toExported(row: MessageRow): ExportedMessage {
  const { id, role, content } = row;
  const createdAt = new Date(row.createdAt).toISOString();
  const message: ExportedMessage = { type: 'message', id, role, content, createdAt, ...optionalFields(row) };
  if (row.labels !== '') message.labels = JSON.parse(row.labels) as Label[];
  if (row.marks !== '') message.marks = readList(row.marks);
  if (row.erased !== '') message.erased = readList(row.erased);
  return message;
}
