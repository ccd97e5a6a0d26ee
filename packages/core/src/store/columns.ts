import type { Origin, Role } from '../base/types/messages.ts';
import type { MessageRow, Outline, ScopeRow } from './rows.ts';

/** Both SQL stores name their columns alike, and call the messages table `m`. */
export const OUTLINE_FIELDS = 'm.seq, m.created_at, m.role, m.name, m.session_id, m.project, m.categories';
export const OUTLINE_COLUMNS: string = `${OUTLINE_FIELDS}, m.analysis`;
export const MESSAGE_COLUMNS: string = `${OUTLINE_COLUMNS}, m.id, m.tags, m.statements, m.labels, m.metadata, m.content,
  m.pinned, m.origin, m.marks, m.erased`;

export type OutlineFields = [number, number, Role, string, string, string, number];
export type OutlineValues = [...OutlineFields, analysis: Uint8Array];
export type MessageValues = [
  ...OutlineValues,
  string,
  string,
  string,
  string,
  string,
  string,
  number,
  Origin,
  string,
  string,
];

/** Ranking compares roles thousands of times, and a driver's fresh string is compared letter by letter. */
const toRole = (role: Role): Role => (role === 'user' ? 'user' : 'assistant');

export function toOutline(values: OutlineValues): Outline {
  return outlineOf(values, values[7]);
}

/** By index, since taking an array apart by pattern is slow until the engine has compiled the function. */
export function outlineOf(fields: [...OutlineFields, ...unknown[]], analysis: Uint8Array): Outline {
  // biome-ignore format: in the order of the columns
  return {
    seq: fields[0], createdAt: fields[1], role: toRole(fields[2]), name: fields[3], sessionId: fields[4],
    project: fields[5], categories: fields[6], analysis,
  };
}

export function toMessageRow(values: MessageValues): MessageRow {
  // biome-ignore format: in the order of the columns
  return {
    seq: values[0], createdAt: values[1], role: toRole(values[2]), name: values[3], sessionId: values[4],
    project: values[5], categories: values[6], analysis: values[7],
    id: values[8], tags: values[9], statements: values[10], labels: values[11], metadata: values[12], content: values[13],
    pinned: values[14] === 1, origin: values[15], marks: values[16], erased: values[17],
  };
}

export type ScopeValues = [userId: string, agentId: string, state: string | null];

export function toScopeRow([userId, agentId, state]: ScopeValues): ScopeRow {
  return { userId, agentId, state: state ?? undefined };
}

/** What `updateMessages` overwrites. */
export const UPDATED_COLUMNS = 'project, metadata, tags, pinned, labels, marks, analysis, statements, categories';

export function updatedCells(row: MessageRow): (string | number | Uint8Array)[] {
  const { project, metadata, tags, pinned, labels, marks, analysis, statements, categories } = row;
  return [project, metadata, tags, Number(pinned), labels, marks, analysis, statements, categories];
}
