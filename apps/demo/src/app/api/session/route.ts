import { z } from 'zod';
import type { Overview, Suggestion } from '../../../common/types.ts';
import { accounts, findAccount, toPersona } from '../../../server/accounts.ts';
import { listChats } from '../../../server/chat/transcript.ts';
import { modelChoice } from '../../../server/config.ts';
import { authenticate, signInCookie } from '../../../server/http/auth.ts';
import { label } from '../../../server/http/fields.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { publicRoute, readBody, userRoute } from '../../../server/http/route.ts';
import { pulseOf } from '../../../server/pulse.ts';
import { findLoaded } from '../../../server/samples/sample.ts';

export const GET = userRoute(async (user): Promise<Overview> => {
  const { account, scope, journal } = user;
  // First, so that a change made during the rest is noticed afterwards.
  const pulse = await pulseOf(user);
  const chats = await listChats(user);
  const sample = account.sample && (await findLoaded(scope, account.sample));
  const isHere = ({ chat }: Suggestion): boolean => chats.some(({ id }) => id === `${sample?.idPrefix}${chat}`);
  return {
    ...pulse,
    persona: toPersona(account),
    personas: accounts().map(toPersona),
    opened: account.opened,
    model: modelChoice()?.id,
    gate: journal.isGateOn(),
    extractor: journal.isExtractorOn(),
    conflicts: (await scope.conflicts()).length,
    chats,
    suggestions: sample?.suggestions.filter(isHere) ?? [],
  };
});

/** Stands in for a login form: a sample persona needs no password. With none named, whoever is signed in stays so. */
export const POST = publicRoute(async (request) => {
  const body = await readBody(request, z.strictObject({ persona: label.optional() }));
  const account = body.persona === undefined ? (authenticate(request) ?? accounts()[0]) : findAccount(body.persona);
  if (!account) throw new Refusal(400, 'persona: There is no such sample persona.');
  return Response.json({ id: account.id }, { headers: { 'set-cookie': signInCookie(account, request) } });
});
