import { z } from 'zod';
import type { Said } from '../../../common/types.ts';
import { messageText } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';
import { toSaid } from '../../../server/user.ts';

/** In tokens. Far more than a chat is given, so that the page lists every pin and all that could be chosen. */
const WHOLE_PROFILE = 200_000;

export const GET = userRoute(async ({ scope }): Promise<Said[]> => {
  const { messages } = await scope.profile({ budget: WHOLE_PROFILE });
  return messages.map((message) => ({ ...toSaid(message), text: message.excerpt }));
});

export const POST = userRoute(async ({ scope }, request) => {
  const { text } = await readBody(request, z.strictObject({ text: messageText }));
  await scope.remember({ role: 'user', content: text, origin: 'note' }, { pin: true });
});
