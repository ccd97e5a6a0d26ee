import type { ForgetPreview, Said, Sampled } from '../../common/types.ts';
import { toSaid, type User } from '../user.ts';
import { type ForgetRequest, planForgetting } from './plan.ts';

const MOST_LISTED = 200;
/** In characters. The dialog shows a message's first few lines. */
const OPENING_LENGTH = 600;

export async function previewForgetting(user: User, request: ForgetRequest): Promise<ForgetPreview> {
  const { named, replies, hasEchoes } = await planForgetting(user, request);
  return { named: sampleOf(named), replies: sampleOf(replies), hasEchoes };
}

export async function previewErasing({ scope }: User): Promise<ForgetPreview> {
  const { messages } = await scope.list({ order: 'desc', limit: MOST_LISTED });
  const named = { ...sampleOf(messages.map(toSaid)), count: await scope.count() };
  return { named, replies: sampleOf([]), hasEchoes: false };
}

function sampleOf(messages: Said[]): Sampled<Said> {
  const first = messages.slice(0, MOST_LISTED).map((said) => {
    const isLong = said.text.length > OPENING_LENGTH;
    return isLong ? { ...said, text: `${said.text.slice(0, OPENING_LENGTH)}…` } : said;
  });
  return { first, count: messages.length };
}
