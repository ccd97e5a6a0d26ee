import { z } from 'zod';
import { label } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

export const POST = userRoute(async ({ scope, journal }, request) => {
  const { id, pinned } = await readBody(request, z.strictObject({ id: label, pinned: z.boolean() }));
  if (!pinned) return scope.unpin(id);
  const entry = journal.get(id);
  if (entry?.role !== 'user' || entry.text === undefined) return scope.pin(id);

  // Only the chat holds this turn, so pinning it brings it into the memory.
  const { role, text: content, createdAt, chatId: sessionId, project } = entry;
  await scope.remember({ id, role, content, createdAt, sessionId, project }, { pin: true });
  journal.delete(id);
});
