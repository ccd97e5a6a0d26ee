import { z } from 'zod';
import { BUDGET, MAX_LABEL_LENGTH, MAX_MESSAGE_LENGTH } from '../../common/limits.ts';

export const label = z.string().min(1).max(MAX_LABEL_LENGTH);
/** A statement's id holds its message's, so it may be longer than a label. */
export const lineIds = { id: z.string().min(1), messageId: label };
export const messageText = z.string().max(MAX_MESSAGE_LENGTH).regex(/\S/, 'Expected some words');
export const budget = z.int().min(BUDGET.min).max(BUDGET.max).default(BUDGET.start);
export const timeZone = label.refine(isTimeZone, 'Expected a time zone such as Europe/Paris').default('UTC');

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
