import type { Role } from '../base/types/messages.ts';
import type { MessageRow, Note, Outline, ScopeRow } from './rows.ts';

/** Both SQL stores name their columns alike, and call the messages table `m`. */
export const OUTLINE_FIELDS = 'm.seq, m.created_at, m.role, m.name, m.session_id, m.project, m.categories';
export const OUTLINE_COLUMNS: string = `${OUTLINE_FIELDS}, m.analysis`;
export const MESSAGE_COLUMNS: string = `${OUTLINE_COLUMNS}, m.id, m.tags, m.statements, m.labels, m.metadata, m.content`;

/** Sorts after every note key, which is printable ASCII. */
export const PAST_EVERY_KEY = '\x7f';

export type OutlineFields = [number, number, Role, string, string, string, number];
export type OutlineValues = [...OutlineFields, analysis: Uint8Array];
export type MessageValues = [...OutlineValues, string, string, string, string, string, string];

/** Ranking compares roles thousands of times, and a driver's fresh string is compared letter by letter. */
const toRole = (role: Role): Role => (role === 'user' ? 'user' : 'assistant');

export function toOutline(values: OutlineValues): Outline {
  return outlineOf(values, values[7]);
}

export function outlineOf(fields: [...OutlineFields, unknown], analysis: Uint8Array): Outline {
  const [seq, createdAt, role, name, sessionId, project, categories] = fields;
  return { seq, createdAt, role: toRole(role), name, sessionId, project, categories, analysis };
}

export function toMessageRow(values: MessageValues): MessageRow {
  const [seq, createdAt, role, name, sessionId, project, categories, analysis, ...rest] = values;
  const [id, tags, statements, labels, metadata, content] = rest;
  // biome-ignore format: one line a group, as above
  return {
    seq, createdAt, role: toRole(role), name, sessionId, project, categories, analysis,
    id, tags, statements, labels, metadata, content,
  };
}

export type ScopeValues = [userId: string, agentId: string, state: string | null];

export function toScopeRow([userId, agentId, state]: ScopeValues): ScopeRow {
  return { userId, agentId, state: state ?? undefined };
}

export function toNote([kind, key, value]: [string, string, string]): Note {
  return { kind, key, value };
}
