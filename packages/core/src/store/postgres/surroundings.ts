import type { Role } from '../../base/types/messages.ts';
import { OUTLINE_COLUMNS } from '../columns.ts';
import type { Outline, Surroundings } from '../rows.ts';
import { BY_SEQS } from './message-queries.ts';

/** The JSON of `Columns`, and every analysis end to end. */
export type PackedSurroundings = [columns: string, analyses: Uint8Array | null];

/** Each array has an entry for every message asked about, and for each of its neighbours. */
interface Columns {
  centres: number[];
  seqs: number[];
  times: number[];
  roles: Role[];
  names: string[];
  sessions: string[];
  projects: string[];
  categories: number[];
  sizes: number[];
}

const SOURCES: Record<keyof Columns, string> = {
  centres: 'm.seq',
  seqs: 'near.seq',
  times: 'near.created_at',
  roles: 'near.role',
  names: 'near.name',
  sessions: 'near.session_id',
  projects: 'near.project',
  categories: 'near.categories',
  sizes: 'length(near.analysis)',
};

/** One row of arrays, which costs the server and the driver together half of what hundreds of rows do. */
export function selectSurroundings(radius: number): string {
  const arrays = Object.entries(SOURCES).map(([name, source]) => `'${name}', array_agg(${source})`);
  return `select json_build_object(${arrays.join()}), string_agg(near.analysis, '')
    from ${BY_SEQS}, lateral (
      select ${OUTLINE_COLUMNS} union all ${neighboursOn('before', radius)} union all ${neighboursOn('after', radius)}
    ) near`;
}

function neighboursOn(side: 'before' | 'after', radius: number): string {
  const [comparison, order] = side === 'before' ? ['<', 'desc'] : ['>', 'asc'];
  return `(
    select ${OUTLINE_COLUMNS.replaceAll('m.', 'n.')} from messages n
    where n.scope = $1 and n.session_id = m.session_id and (n.created_at, n.seq) ${comparison} (m.created_at, m.seq)
    order by n.created_at ${order}, n.seq ${order} limit ${Math.trunc(radius)})`;
}

export function unpackSurroundings(packed: PackedSurroundings | undefined): Surroundings {
  const neighbours: Surroundings['neighbours'] = new Map();
  const outlines = new Map<number, Outline>();
  for (const [centre, group] of Map.groupBy(turnsIn(packed), ([seq]) => seq)) {
    const turns = group.map(([, turn]) => turn).sort((a, b) => a.createdAt - b.createdAt || a.seq - b.seq);
    for (const turn of turns) outlines.set(turn.seq, turn);
    const order = turns.map(({ seq }) => seq);
    const place = order.indexOf(centre);
    neighbours.set(centre, { before: order.slice(0, place).reverse(), after: order.slice(place + 1) });
  }
  return { neighbours, outlines: [...outlines.values()] };
}

function turnsIn(packed: PackedSurroundings | undefined): [centre: number, turn: Outline][] {
  const [json, analyses] = packed ?? [];
  if (!json || !analyses) return [];
  const { centres, seqs, times, roles, names, sessions, projects, categories, sizes } = JSON.parse(json) as Columns;
  let end = 0;
  return centres.map((centre, at) => {
    const start = end;
    end += sizes[at] as number;
    // biome-ignore format: one line a group
    const turn = {
      seq: seqs[at], createdAt: times[at], role: roles[at], name: names[at], sessionId: sessions[at],
      project: projects[at], categories: categories[at], analysis: analyses.subarray(start, end),
    };
    return [centre, turn as Outline];
  });
}
