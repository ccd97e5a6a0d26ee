// The library's results as JSON. They are described and not checked, and a later release may add fields.
import { z } from '@hono/zod-openapi';
import { category, metadata, origin, role, status, text } from './inputs.ts';

const time = z.iso.datetime();
const span = { start: z.int(), end: z.int() };
const warnings = z.array(
  z.object({ code: z.string(), message: z.string(), index: z.int().optional() }).openapi('Warning'),
);
const details = z.looseObject({}).optional();

const messageFields = {
  id: z.string(),
  role,
  content: z.string(),
  createdAt: time,
  name: text,
  sessionId: text,
  project: text,
  metadata: metadata.optional(),
  pinned: z.boolean().optional(),
  origin: origin.optional(),
  categories: z.array(category),
  statements: z.array(
    z.object({
      quote: z.string(),
      ...span,
      category,
      date: time.optional(),
      status: status.optional(),
      replacedBy: text,
    }),
  ),
};

export const storedMessage: z.ZodType = z.object(messageFields).openapi('StoredMessage');

export const statement: z.ZodType = z
  .object({
    id: z.string(),
    messageId: z.string(),
    quote: z.string(),
    createdAt: time,
    category,
    status,
    profile: z.boolean(),
    private: z.boolean(),
    until: time.optional(),
  })
  .openapi('Statement');

export const rememberResult: z.ZodType = z
  .object({
    stored: z.array(storedMessage),
    skipped: z.array(z.object({ index: z.int(), reason: z.string(), id: text, why: text, scores: details })),
    withdrawn: z.array(statement),
    warnings,
  })
  .openapi('RememberResult');

export const recallResult: z.ZodType = z
  .object({
    text: z.string().describe('The block to hand to a model. It is empty when nothing matches.'),
    tokens: z.int(),
    messages: z.array(
      z
        .object({
          ...messageFields,
          excerpt: z.string(),
          score: z.number(),
          from: text,
          replacedBy: text,
          explain: details,
        })
        .openapi('RecalledMessage'),
    ),
    conflicts: z.array(
      z.object({ id: z.string(), earlier: z.string(), later: z.string(), quotes: z.array(z.string()), from: text }),
    ),
    warnings,
    explain: details,
  })
  .openapi('RecallResult');

export const forgetResult: z.ZodType = z.object({ forgotten: z.array(z.string()) }).openapi('ForgetResult');

export const errorBody: z.ZodType = z
  .object({ error: z.object({ code: z.string(), message: z.string(), field: text }) })
  .openapi('Error');

export function pageOf(name: string, item: z.ZodType): z.ZodType {
  return z.object({ [name]: z.array(item), cursor: text.describe('Present when there are more.') });
}
