// Real authentication goes here: `authenticate` is the only source of a user id.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Account, findAccount } from '../accounts.ts';
import { dataFolder } from '../config.ts';

const COOKIE = 'verbatim_persona';
const SECRET_BYTES = 32;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

let secret: Buffer | undefined;

function loadSecret(): Buffer {
  const file = join(dataFolder(), 'cookie-secret');
  const saved = existsSync(file) ? readFileSync(file) : undefined;
  if (saved?.length === SECRET_BYTES) return saved;
  const fresh = randomBytes(SECRET_BYTES);
  writeFileSync(file, fresh, { mode: 0o600 });
  return fresh;
}

function sign(userId: string): string {
  secret ??= loadSecret();
  return createHmac('sha256', secret).update(userId).digest('base64url');
}

/** A browser sends a host's cookies to all of its ports, so two demos would overwrite each other's under one name. */
function cookieName(request: Request): string {
  return `${COOKIE}_${request.headers.get('host')?.split(':')[1] ?? ''}`;
}

/** This port's own cookie comes first. Another's holds if this demo signed it, before it moved here. */
export function authenticate(request: Request): Account | undefined {
  const cookies = (request.headers.get('cookie')?.split(/;\s*/) ?? []).filter((each) => each.startsWith(COOKIE));
  const own = cookies.filter((cookie) => cookie.startsWith(`${cookieName(request)}=`));
  return [...own, ...cookies].map(accountIn).find((account) => account !== undefined);
}

function accountIn(cookie: string): Account | undefined {
  const value = cookie.slice(cookie.indexOf('=') + 1);
  const [userId = ''] = value.split('.');
  const [given, expected] = [Buffer.from(value), Buffer.from(`${userId}.${sign(userId)}`)];
  return given.length === expected.length && timingSafeEqual(given, expected) ? findAccount(userId) : undefined;
}

export function signInCookie({ id }: Account, request: Request): string {
  return `${cookieName(request)}=${id}.${sign(id)}; Path=/; HttpOnly; SameSite=Strict; Max-Age=${YEAR_SECONDS}`;
}
