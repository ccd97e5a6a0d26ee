import { useChat } from '@ai-sdk/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { titleOf } from '../../common/format.ts';
import type { Suggestion } from '../../common/types.ts';
import { focusUnlessTouch } from '../focus.ts';
import { useMinWidth } from '../hooks.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { Modal } from '../parts/modal.tsx';
import { Problem } from '../parts/states.tsx';
import { type ChatPlace, chatView } from '../place.ts';
import { useWorkspace } from '../workspace.ts';
import { ChatBar } from './chat-bar.tsx';
import { type ChatSession, useEscapeToStop } from './chat-session.ts';
import { Composer } from './composer.tsx';
import { textOf } from './message-text.ts';
import { type Outgoing, useUnsent } from './outbox.ts';
import { UnsentTurn } from './turn.tsx';
import { keyOf, Turns } from './turns.tsx';
import { useEditedChat } from './use-edited-chat.ts';
import { FollowUps, Welcome } from './welcome.tsx';

const ROOM_FOR_INSPECTOR = 1160;

export function Conversation({ session, place }: { session: ChatSession; place: ChatPlace }): ReactNode {
  const { chatId } = place;
  const { overview, budget, noteBegun } = useWorkspace();
  const [project, setProject] = useState(overview.chats.find(({ id }) => id === chatId)?.project);
  const [chosenKey, setChosenKey] = useState<string>();
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const thread = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const hasInspector = useMinWidth(ROOM_FOR_INSPECTOR);
  const { messages, status, stop } = useChat({ chat: session.chat });
  const isBusy = status === 'submitted' || status === 'streaming';
  const edited = useEditedChat(session, isBusy);
  useEscapeToStop(session);
  const unsent = useUnsent().filter((message) => message.chatId === chatId);
  const isEmpty = messages.length + unsent.length === 0;

  useEffect(() => {
    setDrawerOpen(false);
    if (place.messageId === undefined) return focusUnlessTouch(field.current);
    const linked = thread.current?.querySelector<HTMLElement>('[data-linked="true"]');
    linked?.scrollIntoView({ block: 'center' });
    linked?.focus({ preventScroll: true });
  }, [place]);

  const showNewest = (): void => {
    setChosenKey(undefined);
    // The thread is laid out from its end, so that is where 0 is.
    thread.current?.scrollTo({ top: 0 });
    focusUnlessTouch(field.current);
  };
  const send = (message: Outgoing): void => {
    history.replaceState(null, '', `/${chatView(chatId)}`);
    setProject(message.project);
    session.send(message, budget);
    noteBegun({ id: chatId, title: titleOf(message.text), project: message.project, lastAt: Date.now() });
    showNewest();
  };
  const say = (text: string, inProject = project): void =>
    send({ id: crypto.randomUUID(), chatId, text, project: inProject });
  const ask = (suggestion: Suggestion): void => say(suggestion.question, suggestion.project);
  const retry = (): void => {
    session.retry(budget, project);
    showNewest();
  };

  const inspectedAt = messages.findLastIndex(
    ({ metadata }, index) => metadata?.recall && (chosenKey === undefined || chosenKey === keyOf(messages, index)),
  );
  const question = messages[inspectedAt - 1];
  const inspect = (key: string | undefined): void => {
    setChosenKey(key);
    setDrawerOpen(!hasInspector);
  };
  const inspector = (
    <Inspector
      key={question?.id}
      question={question && { id: question.id, text: textOf(question) }}
      recorded={messages[inspectedAt]?.metadata?.recall}
      project={project}
      onClose={hasInspector ? undefined : () => setDrawerOpen(false)}
    />
  );

  return (
    <>
      <main className="view" tabIndex={-1}>
        <ChatBar
          chatId={chatId}
          project={project}
          onProject={isEmpty ? setProject : undefined}
          onSearch={hasInspector ? undefined : () => inspect(chosenKey)}
        />
        <div className="thread" ref={thread}>
          {isEmpty && <Welcome onAsk={ask} />}
          <div className="turns" role="log" aria-label="Conversation" aria-busy={isBusy} hidden={isEmpty}>
            <Turns
              messages={messages}
              isBusy={isBusy}
              linkedId={place.messageId}
              inspectedAt={hasInspector ? inspectedAt : undefined}
              onInspect={inspect}
              onRetry={retry}
            />
            {unsent.map((message) => (
              <UnsentTurn key={message.id} message={message} onRetry={isBusy ? undefined : () => send(message)} />
            ))}
            {edited.error && <Problem message={edited.error} onRetry={edited.reload} />}
            {!isBusy && <FollowUps asked={messages.map(textOf)} onAsk={ask} />}
          </div>
        </div>
        <Composer ref={field} chatId={isEmpty ? undefined : chatId} isBusy={isBusy} onSend={say} onStop={stop} />
      </main>
      {hasInspector && inspector}
      {!hasInspector && isDrawerOpen && (
        <Modal label="Recall" className="drawer right" onClose={() => setDrawerOpen(false)}>
          {inspector}
        </Modal>
      )}
    </>
  );
}
