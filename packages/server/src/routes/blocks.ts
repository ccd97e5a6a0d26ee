import { z } from '@hono/zod-openapi';
import {
  asJson,
  date,
  flag,
  listOf,
  queryFlag,
  queryNumber,
  queryWhere,
  role,
  shared,
  text,
  tokens,
  where,
} from '../schemas/inputs.ts';
import { recallResult } from '../schemas/results.ts';
import type { AddRoute } from '../user-routes.ts';

const ids = listOf(z.string());

const STANDING_BLOCKS = [
  ['profile', 'What always holds about the user'],
  ['brief', 'The rules, decisions and facts that last, and where the last chat stopped'],
] as const;

export function addBlockRoutes(add: AddRoute): void {
  add({
    name: 'recall',
    summary: 'Finds the messages that bear on a query, as a block within a budget',
    method: 'post',
    path: '/recall',
    input: {
      query: z.string(),
      budget: tokens,
      now: date.optional(),
      timeZone: text,
      where: where.optional(),
      project: text,
      exclude: ids.optional(),
      showIds: flag,
      chat: listOf(z.object({ role, content: z.string() })).optional(),
      strict: flag,
      explain: flag,
      shared: shared.optional(),
    },
    result: recallResult,
    run: ({ scope, input: { query, ...options } }) => scope.recall(query, options),
  });

  for (const [name, summary] of STANDING_BLOCKS) {
    add({
      name,
      summary,
      method: 'get',
      path: `/${name}`,
      input: {
        budget: queryNumber,
        now: text,
        timeZone: text,
        where: queryWhere,
        project: text,
        exclude: asJson(ids, 'the ids of messages that the model already sees.'),
        showIds: queryFlag,
        shared: asJson(shared, 'a list of SharedScope.'),
      },
      result: recallResult,
      run: ({ scope, input }) => scope[name](input),
    });
  }
}
