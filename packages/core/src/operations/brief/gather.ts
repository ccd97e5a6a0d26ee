import { categoryBit } from '../../base/categories.ts';
import type { Category } from '../../base/types/messages.ts';
import { readChanges } from '../../changes/read.ts';
import type { Material } from '../../retrieval/packing/material.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import { withPins } from '../../store/pins.ts';
import type { MessageRow, RowFilter } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';

/** Each is read on its own, so that a busy week of project news cannot bury a preference from last year. */
const SHELVES: readonly Category[][] = [
  ['preference'],
  ['personal'],
  ['decision', 'correction'],
  ['technical'],
  ['temporal'],
  ['project'],
];
const PROJECT_SHELVES: readonly Category[][] = [
  ['preference', 'decision', 'correction'],
  ['technical', 'personal'],
  ['project', 'temporal'],
];

/** About what a short dated statement costs, so that any one shelf could fill the budget. */
const TOKENS_A_MESSAGE = 25;
const [FEWEST_A_SHELF, MOST_A_SHELF] = [40, 1000];
/** The assistant's reports of where things stand do not replace one another, so only fresh ones count. */
const REPORTS_LAST_MS = 14 * 86_400_000;
const MAX_REPORTS = 10;

const bitsOf = (categories: readonly Category[]): number =>
  categories.reduce((bits, category) => bits | categoryBit(category), 0);

function shelvesFor({ filter = {}, project, budget, now }: RecallRequest): { filter: RowFilter; limit: number }[] {
  const limit = Math.min(MOST_A_SHELF, Math.max(FEWEST_A_SHELF, Math.ceil(budget / TOKENS_A_MESSAGE)));
  const favoured = project === undefined || filter.project !== undefined ? undefined : { project };
  const shelf = (categories: readonly Category[], more?: RowFilter): { filter: RowFilter; limit: number } => ({
    filter: { role: 'user', ...filter, ...more, categories: bitsOf(categories) },
    limit,
  });
  const shelves = [
    ...SHELVES.map((each) => shelf(each)),
    ...(favoured ? PROJECT_SHELVES.map((each) => shelf(each, favoured)) : []),
  ];
  if (filter.role !== undefined) return shelves;
  const since = Math.max(filter.since ?? -Infinity, now - REPORTS_LAST_MS);
  return [...shelves, { ...shelf(['project'], { ...favoured, role: 'assistant', since }), limit: MAX_REPORTS }];
}

/** The newest messages of each category, with what changed them. How much is read depends on the budget alone. */
export async function gather(tx: ReadTransaction, request: RecallRequest): Promise<Material> {
  const rows = new Map<number, MessageRow>();
  for (const shelf of shelvesFor(request)) {
    for (const row of await tx.store.page({ ...shelf, order: 'desc' })) rows.set(row.seq, row);
  }
  const changes = await readChanges(tx, [...rows.keys()]);
  const missing = changes
    .flatMap(({ kind, earlier, later }) => (kind === 'conflict' ? [earlier.seq, later.seq] : [later.seq]))
    .filter((seq) => !rows.has(seq));
  // A filter is hard, and only what the shelves gave is known to pass it.
  if (missing.length > 0 && !request.filter)
    for (const row of await tx.store.messagesBySeq(missing)) rows.set(row.seq, row);
  await withPins(tx, [...rows.values()]);
  return { rows, changes };
}
