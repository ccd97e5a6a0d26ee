import { useCallback } from 'react';
import { type Loaded, useLoaded } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';
import { type ChatSession, loadChat } from './chat-session.ts';

/** Reads the chat again after a pin or a forget in any tab. While a reply is under way, that waits for its end. */
export function useEditedChat(session: ChatSession, isBusy: boolean): Loaded<void> {
  const { edits } = useWorkspace().overview;
  const load = useCallback(
    async (signal: AbortSignal) => {
      if (isBusy || session.editsShown === edits) return;
      const { chat } = session;
      const messages = await loadChat(chat.id, signal);
      if (signal.aborted || chat.status !== 'ready') return;
      chat.messages = messages;
      session.editsShown = edits;
    },
    [session, isBusy, edits],
  );
  return useLoaded(load);
}
