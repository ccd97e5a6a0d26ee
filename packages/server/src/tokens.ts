import { createHash, scryptSync, timingSafeEqual } from 'node:crypto';
import type { ScopeOptions } from '@verbatim-memory/core';
import { sign, verify } from 'hono/jwt';
import { Refusal } from './errors.ts';

/** What a token opens: everything, or one user's memory. An `agentId` narrows that to one scope. */
export type Grant = 'application' | ScopeOptions;

const ALGORITHM = 'HS256';

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** A user's token is signed and not stored, so every server with the same secret knows it. */
export class Tokens {
  readonly #secret: string;
  readonly #digest: Buffer;
  #key: string | undefined;

  constructor(secret = '') {
    this.#secret = secret.trim();
    this.#digest = digestOf(this.#secret);
  }

  /** Slow to derive, since whoever holds a user's token can test guesses at the secret against it. */
  get #signingKey(): string {
    this.#key ??= scryptSync(this.#secret, 'verbatim user tokens', 32).toString('hex');
    return this.#key;
  }

  /** A server with no secret would otherwise take the empty one. */
  checkIsSet(): void {
    if (this.#secret === '') throw new Refusal('INTERNAL', 'options.token is empty (is its variable set?).');
  }

  issue({ userId, agentId, shared }: ScopeOptions, expiresAt: Date): Promise<string> {
    return sign({ sub: userId, agentId, shared, exp: expiresAt.getTime() / 1000 }, this.#signingKey, ALGORITHM);
  }

  async grantOf(authorization = ''): Promise<Grant> {
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (token === undefined) throw new Refusal('UNAUTHORIZED', 'Send a token, as "Authorization: Bearer TOKEN".');
    if (timingSafeEqual(digestOf(token), this.#digest)) return 'application';
    const { sub, agentId, shared } = await verify(token, this.#signingKey, ALGORITHM).catch(() => {
      throw new Refusal('UNAUTHORIZED', 'This token is not valid, or has expired.');
    });
    return { userId: sub, agentId, shared } as ScopeOptions;
  }
}

/** The scope that a request names, if its token opens that. */
export function permitted(grant: Grant, named: ScopeOptions): ScopeOptions {
  if (grant === 'application') return named;
  const { userId, agentId = grant.agentId, shared } = named;
  if (userId !== grant.userId) throw new Refusal('FORBIDDEN', 'This token is for another user.');
  if (grant.agentId !== undefined && agentId !== grant.agentId) {
    throw new Refusal('FORBIDDEN', 'This token is for another agent.');
  }
  if (shared !== undefined)
    throw new Refusal('FORBIDDEN', "A user's token reads only the shared scopes that it was made with.");
  return { userId, agentId, shared: grant.shared };
}
