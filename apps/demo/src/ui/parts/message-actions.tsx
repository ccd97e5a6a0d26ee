import type { ReactNode } from 'react';
import type { Said } from '../../common/types.ts';
import { post } from '../api.ts';
import { useAction } from '../hooks.ts';
import { chatView } from '../place.ts';
import { useWorkspace } from '../workspace.ts';
import { Icon, IconButton } from './icon.tsx';
import { Problem } from './states.tsx';
import { ViewLink } from './view-link.tsx';

interface MessageActionsProps {
  /** With a `chatId`, there is a link to the message in its chat. */
  said: Pick<Said, 'id' | 'chatId' | 'pinned'>;
  canPin?: boolean;
}

/** What can be done with a message, wherever it is shown. */
export function MessageActions({ said: { id, chatId, pinned }, canPin = true }: MessageActionsProps): ReactNode {
  const { refresh, askToForget } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const togglePin = (): Promise<void> => run(() => post('/api/pin', { id, pinned: !pinned }).then(refresh));
  return (
    <div className="message-actions">
      <ChatLink said={{ id, chatId }} />
      {canPin && (
        <IconButton
          icon="pin"
          label={pinned ? 'Unpin this message' : 'Pin this message'}
          data-pinned={pinned}
          aria-busy={isRunning}
          onClick={togglePin}
        />
      )}
      <IconButton icon="trash" label="Forget this message" onClick={() => askToForget({ kind: 'message', id })} />
      {error && <Problem message={error} />}
    </div>
  );
}

export function ChatLink({ said: { id, chatId } }: { said: Pick<Said, 'id' | 'chatId'> }): ReactNode {
  if (chatId === undefined) return null;
  return (
    <ViewLink
      className="icon-button"
      search={chatView(chatId, id)}
      aria-label="Show in its chat"
      title="Show in its chat"
    >
      <Icon name="chat" />
    </ViewLink>
  );
}
