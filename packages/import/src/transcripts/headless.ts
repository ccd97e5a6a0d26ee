import { isRecord } from '@verbatim-memory/core/internal';

/** No person reads a reply and types the next prompt in less. */
const QUICKEST_PERSON_MS = 2000;

/**
 * Whether a program sent this prompt of a Claude Code transcript. `sdk-cli` is `claude -p`. The other
 * SDKs also serve editors in which a person types, so there the pause before a prompt decides.
 * `pause` is `undefined` for a chat's first prompt, which is all that most programs send.
 */
export function isSentByProgram(record: Record<string, unknown>, pause: number | undefined): boolean {
  const { entrypoint, origin, turnOrigin } = record;
  if (typeof entrypoint !== 'string' || !entrypoint.startsWith('sdk')) return false;
  if (turnOrigin === 'human' || (isRecord(origin) && origin.kind === 'human')) return false;
  return entrypoint === 'sdk-cli' || pause === undefined || pause < QUICKEST_PERSON_MS;
}

/** Whether a Codex thread was started by `codex exec`. */
export function isExecThread({ source, originator }: Record<string, unknown>): boolean {
  return source === 'exec' || originator === 'codex_exec';
}
