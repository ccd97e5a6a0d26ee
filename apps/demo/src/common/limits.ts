export const MAX_REQUEST_BYTES = 256 * 1024;
/** A confirmation names each message or conflict that was listed. */
export const MAX_LIST_BYTES = 16 * 1024 ** 2;
/** An upload goes to disk as it arrives. A ChatGPT export is mostly images, and can be this large. */
export const MAX_IMPORT_BYTES = 2 * 1024 ** 3;
/** Fits a request in any script, however JSON escapes it. */
export const MAX_MESSAGE_LENGTH = 32_000;
/** For an id, a project's name or a search of the timeline. */
export const MAX_LABEL_LENGTH = 512;

/** In tokens. The start is small because the sample history is: the library's default would hold most of it. */
export const BUDGET = { min: 50, max: 2000, step: 50, start: 300 } as const;

/** In messages. The most is asked for when the pages on show are loaded again at once. */
export const TIMELINE_PAGE = { usual: 50, most: 10_000 } as const;
