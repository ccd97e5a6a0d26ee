import { randomUUID } from 'node:crypto';
import { redactSecrets } from '@verbatim-memory/core';
import type { LineIds } from '../../common/types.ts';
import type { User } from '../user.ts';
import { findLine } from './lines.ts';

/** What was said is never reworded. The new words are a note with the old line's labels, and that line is replaced. */
export async function correctLine({ scope, account }: User, ids: LineIds, text: string): Promise<void> {
  const { message, statement } = await findLine(scope, ids);
  const content = account.opened ? redactSecrets(text) : text;
  const { category, profile, private: isPrivate, until } = statement;
  // A record can carry its labels, so the whole note is one line, and a private one is never stored as public.
  const labels = { category, profile, ...(isPrivate && { private: true }), until: until?.toISOString() };
  await scope.import([
    {
      type: 'message',
      id: randomUUID(),
      role: 'user',
      origin: 'note',
      content,
      createdAt: new Date().toISOString(),
      project: message.project,
      marks: [{ start: 0, end: content.length, ...labels }],
    },
  ]);
  await scope.updateStatement(statement.id, { status: 'replaced' });
}
