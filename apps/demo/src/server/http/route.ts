import { MemoryError, type MemoryErrorCode } from '@verbatim-memory/core';
import type { z } from 'zod';
import { storage } from '../storage.ts';
import { type User, userOf } from '../user.ts';
import { authenticate } from './auth.ts';
import { Refusal } from './refusal.ts';

export type Route = (request: Request) => Promise<Response>;

const STATUS: Partial<Record<MemoryErrorCode, number>> = {
  INVALID_INPUT: 400,
  NOT_FOUND: 404,
  ID_CONFLICT: 409,
  TOO_LARGE: 413,
};

/** Sends what `handle` returns as JSON, unless it is a Response, and what it throws as `{ error }`. */
export function publicRoute(handle: (request: Request) => Promise<unknown>): Route {
  return async (request) => {
    try {
      const result = await handle(request);
      return result instanceof Response ? result : Response.json(result ?? {});
    } catch (error) {
      if (error instanceof Refusal) return failure(error.status, error.message);
      if (MemoryError.isInstance(error)) return failure(STATUS[error.code] ?? 503, error.message);
      console.error(error);
      return failure(500, 'The server failed. Its terminal says why.');
    }
  };
}

/** A route for whoever the signed cookie names. */
export function userRoute(handle: (user: User, request: Request) => Promise<unknown>): Route {
  return publicRoute(async (request) => {
    const account = authenticate(request);
    if (!account) throw new Refusal(401, 'You are not signed in. Reload the page.');
    // Tabs share the cookie. This header can only refuse a request, never choose its user.
    if ((request.headers.get('x-shown-persona') ?? account.id) !== account.id) {
      throw new Refusal(409, 'The persona was switched in another tab. Reload the page.');
    }
    return handle(userOf(storage(), account), request);
  });
}

export async function readBody<Shape>(request: Request, schema: z.ZodType<Shape>): Promise<Shape> {
  const body: unknown = await request.json().catch(() => {
    throw new Refusal(400, 'The body must be JSON.');
  });
  return check(body, schema);
}

export function readQuery<Shape>(request: Request, schema: z.ZodType<Shape>): Shape {
  return check(Object.fromEntries(new URL(request.url).searchParams), schema);
}

function check<Shape>(value: unknown, schema: z.ZodType<Shape>): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'request'}: ${message}`);
  throw new Refusal(400, problems.join('; '));
}

function failure(status: number, error: string): Response {
  return Response.json({ error }, { status });
}
