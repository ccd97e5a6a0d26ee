import { useCallback, useRef } from 'react';
import { type Loaded, useLoaded } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';
import { type ChatSession, loadChat } from './chat-session.ts';

/** Reads the chat again after a pin or a forget. While a reply is under way, that waits for its end. */
export function useEditedChat({ chat }: ChatSession, isBusy: boolean): Loaded<void> {
  const { edits } = useWorkspace();
  // A reply that went on behind another page may have missed an edit made there.
  const shownEdits = useRef(isBusy && edits > 0 ? undefined : edits);
  const load = useCallback(
    async (signal: AbortSignal) => {
      if (isBusy || shownEdits.current === edits) return;
      const messages = await loadChat(chat.id, signal);
      if (signal.aborted || chat.status !== 'ready') return;
      chat.messages = messages;
      shownEdits.current = edits;
    },
    [chat, isBusy, edits],
  );
  return useLoaded(load);
}
