import { MemoryError, type MemoryErrorCode } from '@verbatim-memory/core';
import { invalid } from '@verbatim-memory/core/internal';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { core, type ZodError } from 'zod';

type Code = MemoryErrorCode | 'UNAUTHORIZED' | 'FORBIDDEN' | 'INTERNAL';

const STATUSES: Record<Code, ContentfulStatusCode> = {
  INVALID_INPUT: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  ID_CONFLICT: 409,
  TOO_LARGE: 413,
  INTERNAL: 500,
  STORE_CORRUPT: 500,
  STORE_FOREIGN: 500,
  STORE_TOO_NEW: 500,
  CLOSED: 503,
  STORE_UNAVAILABLE: 503,
  STORE_READ_ONLY: 503,
  MODEL_UNAVAILABLE: 503,
  STORE_FULL: 507,
};

/** The library's errors in these fields are mistakes in how the server was set up, and not in the request. */
const SETTINGS = ['database', 'options.url'];

/** An error of the server's own, with a code like the library's. */
export class Refusal extends Error {
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Failure {
  status: ContentfulStatusCode;
  code: Code;
  message: string;
  field?: string | undefined;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { status: STATUSES[error.code], code: error.code, message: error.message };
  if (MemoryError.isInstance(error)) {
    const { code, message, field } = error;
    return { status: SETTINGS.includes(field ?? '') ? 500 : STATUSES[code], code, message, field };
  }
  if (error instanceof HTTPException && error.status < 500) {
    const message = 'The body must be valid JSON, sent with "Content-Type: application/json".';
    return { status: error.status, code: 'INVALID_INPUT', message };
  }
  // An unknown error's own message could quote what it was working on.
  const { name, stack = '', message } = error instanceof Error ? error : new Error();
  const place = /at .*/.exec(stack.slice(stack.indexOf(message) + message.length))?.[0] ?? '';
  return { status: 500, code: 'INTERNAL', message: `An unexpected ${name} was thrown ${place}` };
}

/** The first thing that a schema found wrong, as the library would have put it. */
export function toMemoryError({ issues: [issue] }: ZodError, target: string): MemoryError {
  const unknownKey = issue?.code === 'unrecognized_keys' ? issue.keys[0]?.slice(0, 80) : undefined;
  const path = [...(issue?.path ?? []), ...(unknownKey === undefined ? [] : [unknownKey])];
  const field = core.toDotPath(path) || (target === 'json' ? 'body' : target);
  if (unknownKey !== undefined)
    return invalid(field, `is not known in the ${target === 'json' ? 'body' : target}; see /openapi.json`);
  const message = `${field}: ${issue?.message}.`;
  const isTooLong = issue?.code === 'too_big' && issue.origin === 'array';
  return new MemoryError(isTooLong ? 'TOO_LARGE' : 'INVALID_INPUT', message, { field });
}
