/** Small helpers that our other packages share. This entry may change between minor releases. */
export { recallBeside } from './api/recall-beside.ts';
export { isConnectionString, withoutPasswords } from './base/connection-strings.ts';
export { describeError } from './base/errors.ts';
export { checkChoice, checkOptions, invalid, isRecord } from './base/fields.ts';
export { PrivateFilter, withoutPrivate } from './base/private-text.ts';
export type { ShownMessage } from './retrieval/request.ts';
export { shownOf } from './retrieval/shown.ts';
