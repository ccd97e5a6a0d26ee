import type { ReactNode } from 'react';
import type { Said } from '../../common/types.ts';
import { MessageActions } from './message-actions.tsx';

export function Row({ said, canPin, children }: { said: Said; canPin?: boolean; children: ReactNode }): ReactNode {
  return (
    <li className="row" tabIndex={-1}>
      <div>{children}</div>
      <MessageActions said={said} canPin={canPin} />
    </li>
  );
}
