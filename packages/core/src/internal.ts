/**
 * Small helpers that our other packages share. The command bundles this entry into every hook, so
 * it must not reach the rest of core. It may change between minor releases.
 */
export { isConnectionString, withoutPasswords } from './base/connection-strings.ts';
export { describeError } from './base/errors.ts';
export { checkChoice, checkOptions, invalid, isRecord } from './base/fields.ts';
export { PrivateFilter, withoutPrivate } from './base/private-text.ts';
