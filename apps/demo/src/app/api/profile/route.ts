import { z } from 'zod';
import { label, messageText } from '../../../server/http/fields.ts';
import { readBody, readQuery, userRoute } from '../../../server/http/route.ts';
import { readAbout } from '../../../server/profile/about.ts';

const Search = z.strictObject({ search: label.optional() });

export const GET = userRoute(({ scope }, request) => readAbout(scope, readQuery(request, Search).search));

export const POST = userRoute(async ({ scope }, request) => {
  const { text } = await readBody(request, z.strictObject({ text: messageText }));
  await scope.remember({ role: 'user', content: text, origin: 'note' }, { pin: true });
});
