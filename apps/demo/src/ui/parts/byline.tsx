import type { ReactNode } from 'react';
import { formatDate } from '../../common/format.ts';
import type { Said } from '../../common/types.ts';

export function Byline({
  said,
  isDated = true,
  children,
}: {
  said: Said;
  isDated?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className="byline">
      <b>{said.role === 'user' ? 'You' : 'Assistant'}</b>
      {isDated && <time dateTime={new Date(said.createdAt).toISOString()}>{formatDate(said.createdAt)}</time>}
      {said.project && <span className="tag clip">{said.project}</span>}
      {said.pinned && <span className="tag accent">Pinned</span>}
      {children}
    </p>
  );
}
