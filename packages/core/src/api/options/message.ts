import { randomUUID } from 'node:crypto';
import { checkDate } from '../../base/date-fields.ts';
import {
  checkBoolean,
  checkChoice,
  checkLabel,
  checkOptions,
  invalid,
  isRecord,
  optional,
  tooLarge,
} from '../../base/fields.ts';
import { MAX_MESSAGE_BYTES, MAX_MESSAGES_PER_CALL } from '../../base/limits.ts';
import type { Origin, Role } from '../../base/types/messages.ts';
import type { Draft } from '../../write/draft.ts';
import { checkMetadata } from './metadata.ts';

const FIELDS = [
  'role',
  'content',
  'id',
  'name',
  'createdAt',
  'sessionId',
  'project',
  'metadata',
  'pinned',
  'origin',
] as const;

const ORIGINS: readonly Origin[] = ['note', 'model', 'program', 'tool'];

export function checkRole(value: unknown, name: string): Role {
  return checkChoice(value, name, ['user', 'assistant']);
}

export function checkMessages(value: unknown): Draft[] {
  if (!Array.isArray(value)) return [checkMessage(value, 'message', 0)];
  if (value.length > MAX_MESSAGES_PER_CALL) {
    throw tooLarge('messages', 'has over 10,000 entries; remember them in several calls');
  }
  return Array.from(value, (message, index) => checkMessage(message, `messages[${index}]`, index));
}

export function checkMessage(value: unknown, name: string, index: number): Draft {
  if (!isRecord(value)) throw invalid(name, 'must be an object such as { role: "user", content: "…" }');
  // A stored message may be remembered again, in another scope say; what was derived from it is worked out anew.
  const { categories: _categories, statements: _statements, ...given } = value;
  const message = checkOptions(given, name, FIELDS);
  const id = optional(message.id, `${name}.id`, checkLabel);
  return {
    index,
    id: id ?? newId(),
    idWasGiven: id !== undefined,
    role: checkRole(message.role, `${name}.role`),
    content: checkContent(message.content, `${name}.content`),
    name: optional(message.name, `${name}.name`, checkLabel),
    createdAt: optional(message.createdAt, `${name}.createdAt`, checkDate),
    sessionId: optional(message.sessionId, `${name}.sessionId`, checkLabel),
    project: optional(message.project, `${name}.project`, checkLabel),
    metadata: optional(message.metadata, `${name}.metadata`, checkMetadata),
    origin: optional(message.origin, `${name}.origin`, (given, field) => checkChoice(given, field, ORIGINS)),
    labels: undefined,
    marks: undefined,
    erased: undefined,
    pinned: optional(message.pinned, `${name}.pinned`, checkBoolean) ?? false,
  };
}

function checkContent(value: unknown, name: string): string {
  if (typeof value !== 'string') throw invalid(name, 'must be a string');
  if (value.length > MAX_MESSAGE_BYTES / 3 && Buffer.byteLength(value) > MAX_MESSAGE_BYTES) {
    throw tooLarge(name, 'is over 4 MiB; split it, or shorten it with fitContext');
  }
  return value;
}

/** Short, since a model may have to read and repeat it, and led by the time, so that the id index grows at its end. */
function newId(): string {
  const random = randomUUID();
  return Date.now().toString(36) + random.slice(0, 2) + random.slice(24);
}
