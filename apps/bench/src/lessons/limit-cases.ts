import { readFileSync } from 'node:fs';
import type { MessageInput, Role } from '../../../../packages/core/src/index.ts';

export interface LimitCase {
  role: Role;
  remark: string;
  symptom: string;
}

/** People seldom give the symptom and nothing else. */
const TAILS = [
  '',
  '. Can you look into it?',
  '. I went through the logs and saw nothing useful, and it was fine on my own machine. Any idea why?',
];
/** In characters. */
const SURROUNDING = { from: 120, to: 600 };

/** Every second remark is made in passing, at the end of a message of the history. */
export function messagesOf(cases: readonly LimitCase[], history: readonly MessageInput[]): MessageInput[] {
  const usable = history.filter(
    ({ origin, content: { length } }) => !origin && length > SURROUNDING.from && length < SURROUNDING.to,
  );
  return cases.map(({ role, remark }, at) => {
    const before = at % 2 ? usable.filter((each) => each.role === role)[at]?.content : undefined;
    return { role, content: before ? `${before}\n\n${remark}` : remark, sessionId: remark };
  });
}

export function limitCases(set: 'development' | 'test'): LimitCase[] {
  const lines = readFileSync(new URL(`limits/${set}.txt`, import.meta.url), 'utf8').split('\n');
  return lines
    .filter((line) => /^\w/.test(line))
    .map((line, at) => {
      const [role, remark = '', symptom = ''] = line.split(' | ');
      return { role: role as Role, remark, symptom: symptom + TAILS[at % TAILS.length] };
    });
}
