import type { ScopeKey } from '../../store/rows.ts';

/** Safe in a URL. Neither id can hold NUL. */
export function cursorAfter({ userId, agentId }: ScopeKey): string {
  return Buffer.from(`${userId}\0${agentId}`).toString('base64url');
}

/** `undefined` for text that `listScopes` did not give. */
export function keyInCursor(cursor: string): ScopeKey | undefined {
  const [userId = '', agentId = ''] = Buffer.from(cursor, 'base64url').toString().split('\0');
  const key = { userId, agentId };
  return cursorAfter(key) === cursor ? key : undefined;
}
