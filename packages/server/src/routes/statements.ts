import { z } from '@hono/zod-openapi';
import { date, flag, queryNumber, queryWhere, status, text } from '../schemas/inputs.ts';
import { pageOf, statement } from '../schemas/results.ts';
import type { AddRoute } from '../user-routes.ts';

export function addStatementRoutes(add: AddRoute): void {
  add({
    name: 'listStatements',
    summary: 'Gives the statements a page at a time, oldest first',
    method: 'get',
    path: '/statements',
    input: { limit: queryNumber, cursor: text, status: status.optional(), where: queryWhere },
    result: pageOf('statements', statement),
    run: ({ scope, input }) => scope.statements(input),
  });

  add({
    name: 'updateStatement',
    summary: "Records the person's word on a statement",
    method: 'patch',
    path: '/statements/{id}',
    input: { status: status.optional(), profile: flag, private: flag, until: date.nullish() },
    result: statement,
    run: ({ scope, id, input }) => scope.updateStatement(id, input),
  });

  add({
    name: 'forgetStatement',
    summary: "Erases a statement's words from their message, and keeps the rest",
    method: 'delete',
    path: '/statements/{id}',
    result: z.object({}),
    run: ({ scope, id }) => scope.forgetStatement(id).then(() => ({})),
  });
}
