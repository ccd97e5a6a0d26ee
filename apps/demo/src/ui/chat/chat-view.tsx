import { type ReactNode, useCallback, useState } from 'react';
import type { ChatMessage } from '../../common/types.ts';
import { useLoaded } from '../hooks.ts';
import { Loading, Problem } from '../parts/states.tsx';
import { TopBar } from '../parts/top-bar.tsx';
import type { ChatPlace } from '../place.ts';
import { useWorkspace } from '../workspace.ts';
import { ChatSession, loadChat, replyingSession } from './chat-session.ts';
import { Conversation } from './conversation.tsx';

export function ChatView({ place }: { place: ChatPlace }): ReactNode {
  // Decided once: a new chat gets an address with its first message, and a reply under way ends.
  const [needsLoading] = useState(!place.isNew && !replyingSession(place.chatId));
  return needsLoading ? <SavedChat place={place} /> : <OpenChat place={place} saved={[]} />;
}

function SavedChat({ place }: { place: ChatPlace }): ReactNode {
  const { chatId } = place;
  const { data, error, reload } = useLoaded(useCallback((signal: AbortSignal) => loadChat(chatId, signal), [chatId]));
  if (data) return <OpenChat place={place} saved={data} />;
  return (
    <main className="view" tabIndex={-1}>
      <TopBar title="Chat" />
      <div className="splash">{error ? <Problem message={error} onRetry={reload} /> : <Loading />}</div>
    </main>
  );
}

function OpenChat({ place, saved }: { place: ChatPlace; saved: ChatMessage[] }): ReactNode {
  const { overview, refresh } = useWorkspace();
  const [session] = useState(
    () => replyingSession(place.chatId) ?? new ChatSession(place.chatId, saved, overview.edits, refresh),
  );
  return <Conversation session={session} place={place} />;
}
