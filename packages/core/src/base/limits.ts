export const MAX_MESSAGE_BYTES: number = 4 * 1024 * 1024;
export const MAX_METADATA_BYTES: number = 64 * 1024;
export const MAX_METADATA_DEPTH = 64;
export const MAX_MESSAGES_PER_CALL = 10_000;
/** A user id, an agent id and one more label must fit in a Postgres index entry of about 2,700 bytes. */
export const MAX_LABEL_BYTES = 512;

/** Bounds what one huge message adds to every read of its row. */
export const MAX_STATEMENTS = 64;

export const DEFAULT_BUDGET = 2000;
export const DEFAULT_MODEL_TIMEOUT_MS = 30_000;
/** `setTimeout` fires at once for anything longer. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;
