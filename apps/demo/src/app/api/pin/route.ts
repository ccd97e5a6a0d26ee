import { z } from 'zod';
import { label } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';
import type { User } from '../../../server/user.ts';

export const POST = userRoute(async (user, request) => {
  const { id, pinned } = await readBody(request, z.strictObject({ id: label, pinned: z.boolean() }));
  await (pinned ? pin(user, id) : user.scope.unpin(id));
  user.journal.countEdit();
});

async function pin({ scope, journal }: User, id: string): Promise<void> {
  const entry = journal.get(id);
  if (entry?.role !== 'user' || entry.text === undefined) return scope.pin(id);

  // Only the chat holds this turn, so pinning it brings it into the memory.
  const { role, text: content, createdAt, chatId: sessionId, project } = entry;
  await scope.remember({ id, role, content, createdAt, sessionId, project }, { pin: true });
  journal.delete(id);
}
