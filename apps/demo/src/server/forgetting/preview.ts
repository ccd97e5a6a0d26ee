import type { ForgetPreview, PartTarget, Said } from '../../common/types.ts';
import { toSaid, type User } from '../user.ts';
import { planForgetting } from './plan.ts';

/** Of the messages that were asked for. Every reply is listed, since each has a box to tick. */
const MOST_LISTED = 200;
/** In characters. The dialog shows a message's first few lines. */
const OPENING_LENGTH = 600;

export async function previewForgetting(user: User, target: PartTarget): Promise<ForgetPreview> {
  const { named, replies } = await planForgetting(user, target);
  const first = named.slice(0, MOST_LISTED).map(openingOf);
  return { named: { first, count: named.length }, namedIds: named.map(({ id }) => id), replies };
}

export async function previewErasing({ scope }: User): Promise<ForgetPreview> {
  const { messages } = await scope.list({ order: 'desc', limit: MOST_LISTED });
  const first = messages.map(toSaid).map(openingOf);
  return { named: { first, count: await scope.count() }, namedIds: [], replies: [] };
}

function openingOf(said: Said): Said {
  return said.text.length > OPENING_LENGTH ? { ...said, text: `${said.text.slice(0, OPENING_LENGTH)}…` } : said;
}
