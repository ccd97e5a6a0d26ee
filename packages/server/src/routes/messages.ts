import { z } from '@hono/zod-openapi';
import type { Scope, StoredMessage } from '@verbatim-memory/core';
import { invalid } from '@verbatim-memory/core/internal';
import { Refusal } from '../errors.ts';
import {
  category,
  flag,
  listOf,
  message,
  metadata,
  queryFlag,
  queryNumber,
  queryWhere,
  text,
  where,
} from '../schemas/inputs.ts';
import { forgetResult, pageOf, rememberResult, storedMessage } from '../schemas/results.ts';
import type { AddRoute } from '../user-routes.ts';

const weight = z.number().optional();
const gateSettings = z.strictObject({
  threshold: weight,
  weights: z.strictObject({ novelty: weight, salience: weight, predictionError: weight }).optional(),
});

export function addMessageRoutes(add: AddRoute): void {
  add({
    name: 'remember',
    summary: 'Stores messages word for word: all of them, or none',
    method: 'post',
    path: '/messages',
    input: {
      messages: listOf(message),
      gate: z.union([z.boolean(), gateSettings]).optional(),
      dryRun: flag,
      onConflict: z.enum(['error', 'skip', 'replace']).optional(),
      pin: flag,
    },
    result: rememberResult,
    run: ({ scope, input: { messages, ...options } }) => scope.remember(messages, options),
  });

  add({
    name: 'listMessages',
    summary: 'Gives the messages a page at a time',
    method: 'get',
    path: '/messages',
    input: {
      limit: queryNumber,
      cursor: text,
      order: z.enum(['asc', 'desc']).optional(),
      category: category.optional(),
      where: queryWhere,
    },
    result: pageOf('messages', storedMessage),
    run: ({ scope, input }) => scope.list(input),
  });

  add({
    name: 'getMessage',
    summary: 'Gives one message',
    method: 'get',
    path: '/messages/{id}',
    result: storedMessage,
    run: ({ scope, id }) => existing(scope, id),
  });

  add({
    name: 'updateMessage',
    summary: "Changes a message's words, labels or pin",
    method: 'patch',
    path: '/messages/{id}',
    input: {
      content: z.string().regex(/\S/, 'expected some words').optional(),
      project: text,
      metadata: metadata.optional(),
      pinned: flag,
    },
    result: storedMessage,
    async run({ scope, id, input: { content, pinned, ...labels } }) {
      const { role } = await existing(scope, id);
      // With the labels, so that a bad one is refused before the words change.
      if (content !== undefined)
        await scope.remember({ id, role, content, ...labels }, { onConflict: 'replace', gate: false });
      if (Object.keys(labels).length > 0) await scope.relabel(id, labels);
      if (pinned !== undefined) await (pinned ? scope.pin(id) : scope.unpin(id));
      return existing(scope, id);
    },
  });

  add({
    name: 'forgetMessage',
    summary: 'Deletes one message for good',
    method: 'delete',
    path: '/messages/{id}',
    input: { replies: queryFlag, echoes: queryFlag, dryRun: queryFlag, allowReturn: queryFlag },
    result: forgetResult,
    run: ({ scope, id, input }) => scope.forget(id, input),
  });

  add({
    name: 'forget',
    summary: 'Deletes messages for good, by their ids or by a filter',
    method: 'post',
    path: '/forget',
    input: {
      ids: listOf(z.string()).optional(),
      where: where.optional(),
      replies: flag,
      echoes: flag,
      dryRun: flag,
      allowReturn: flag,
    },
    result: forgetResult,
    run({ scope, input: { ids, where, ...options } }) {
      const target = ids ?? (where && { where });
      if (!target || (ids && where)) throw invalid('body', 'must have either ids or where, and not both');
      return scope.forget(target, options);
    },
  });
}

async function existing(scope: Scope, id: string): Promise<StoredMessage> {
  const found = await scope.get(id);
  if (!found) throw new Refusal('NOT_FOUND', 'No message of this scope has this id.');
  return found;
}
