// These give a request its shape. The library checks the values, as it does for any caller.
import { z } from '@hono/zod-openapi';
import type {
  Category,
  DateInput,
  MessageInput,
  Metadata,
  Origin,
  Role,
  SharedScope,
  Status,
  Where,
} from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';

/** As many messages as one call of the library takes. */
const MOST_ITEMS = 10_000;

/** It takes an object, so that the compiler notices a choice that the library has gained. */
function oneOf<Choice extends string>(choices: Record<Choice, true>): z.ZodType<Choice> {
  return z.enum(Object.keys(choices) as Choice[]);
}

/** Cut before its items are checked, so that a huge list is refused at once. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const cut = (value: unknown): unknown => (Array.isArray(value) ? value.slice(0, MOST_ITEMS + 1) : value);
  return z.preprocess(cut, z.array(item).max(MOST_ITEMS)).nonoptional();
}

/** For an object or a list in a query. */
export function asJson<Value>(schema: z.ZodType<Value>, description: string): z.ZodOptional<z.ZodType<Value>> {
  const parsed = z.string().transform((text, { addIssue }) => {
    try {
      return JSON.parse(text) as unknown;
    } catch {
      return addIssue('expected JSON');
    }
  });
  return parsed.pipe(schema).optional().describe(`As JSON: ${description}`);
}

export const text: z.ZodOptional<z.ZodString> = z.string().optional();
export const flag: z.ZodOptional<z.ZodBoolean> = z.boolean().optional();
export const tokens: z.ZodOptional<z.ZodNumber> = z.number().optional().describe('In o200k tokens.');
export const queryFlag: z.ZodOptional<z.ZodType<boolean>> = z.stringbool().openapi({ type: 'boolean' }).optional();
export const queryNumber: z.ZodOptional<z.ZodType<number>> = z.coerce.number().openapi({ type: 'integer' }).optional();

export const role: z.ZodType<Role> = oneOf<Role>({ user: true, assistant: true });
export const origin: z.ZodType<Origin> = oneOf<Origin>({ note: true, model: true, program: true, tool: true });
export const status: z.ZodType<Status> = oneOf<Status>({ holds: true, replaced: true, ended: true, withdrawn: true });
export const category: z.ZodType<Category> = oneOf<Category>({
  personal: true,
  preference: true,
  decision: true,
  correction: true,
  temporal: true,
  technical: true,
  project: true,
});

export const date: z.ZodType<DateInput> = z
  .union([z.string(), z.number()])
  .describe('ISO 8601, in UTC unless it names an offset, or epoch milliseconds.');

export const metadata: z.ZodType<Metadata> = z
  .custom<Metadata>(isRecord, 'expected an object')
  .openapi({ type: 'object', additionalProperties: true });

export const where: z.ZodType<Where> = z
  .strictObject({
    sessionId: text,
    project: text,
    role: role.optional(),
    metadata: metadata.optional(),
    since: date.optional(),
    until: date.optional(),
    contains: text,
  })
  .openapi('Where', { description: 'A filter. Every given field must hold.' });

export const queryWhere: z.ZodOptional<z.ZodType<Where>> = asJson(where, 'a Where, such as {"sessionId":"chat-7"}.');

export const shared: z.ZodType<SharedScope[]> = listOf(
  z.strictObject({ userId: z.string(), agentId: text, label: z.string() }).openapi('SharedScope'),
).describe("Other scopes to read beside this one. Only the application's token may name them.");

export const message: z.ZodType<MessageInput> = z
  .strictObject({
    role,
    content: z.string().describe('Up to 4 MiB. It comes back exactly.'),
    id: text.describe('Give one, so that a request that is sent again stores nothing twice.'),
    name: text,
    createdAt: date.optional(),
    sessionId: text,
    project: text,
    metadata: metadata.optional(),
    pinned: flag,
    origin: origin.optional(),
  })
  .openapi('MessageInput');
