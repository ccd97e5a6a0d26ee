import type { ForgetPreview, ForgetTarget, Said, Sampled } from '../../common/types.ts';
import { toSaid, type User } from '../user.ts';
import { planForgetting } from './plan.ts';

const MOST_LISTED = 200;

export async function previewForgetting(user: User, target: ForgetTarget): Promise<ForgetPreview> {
  if (target.kind !== 'everything') {
    const { named, replies } = await planForgetting(user, target);
    return { named: sampleOf(named), replies: sampleOf(replies) };
  }
  const { messages } = await user.scope.list({ order: 'desc', limit: MOST_LISTED });
  return { named: { first: messages.map(toSaid), count: await user.scope.count() }, replies: sampleOf([]) };
}

function sampleOf(messages: Said[]): Sampled<Said> {
  return { first: messages.slice(0, MOST_LISTED), count: messages.length };
}
