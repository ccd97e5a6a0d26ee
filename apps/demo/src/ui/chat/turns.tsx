import type { ReactNode } from 'react';
import { formatDate } from '../../common/format.ts';
import type { ChatMessage } from '../../common/types.ts';
import { Loading } from '../parts/states.tsx';
import { textOf } from './message-text.ts';
import { Reply, UserTurn } from './turn.tsx';

interface TurnsProps {
  messages: ChatMessage[];
  isBusy: boolean;
  /** The message that the address names. */
  linkedId: string | undefined;
  /** The place of the reply that the inspector shows beside the chat. */
  inspectedAt: number | undefined;
  onInspect(key: string): void;
  onRetry(): void;
}

/** A reply gets another id when the chat is read again from the server, so it is known by what it follows. */
export function keyOf(messages: readonly ChatMessage[], index: number): string {
  const message = messages[index];
  return message?.role === 'user' ? `user ${message.id}` : `after ${messages[index - 1]?.id}`;
}

export function Turns({ messages, isBusy, linkedId, inspectedAt, onInspect, onRetry }: TurnsProps): ReactNode {
  const startedAt = messages[0]?.metadata?.createdAt;
  const last = messages.at(-1);
  return (
    <>
      {startedAt !== undefined && <p className="day">{formatDate(startedAt)}</p>}
      {messages.map((message, index) => {
        const key = keyOf(messages, index);
        const isLinked = linkedId !== undefined && [message.id, message.metadata?.storedAs].includes(linkedId);
        if (message.role === 'user') {
          const dropped = message.metadata?.dropped ?? messages[index + 1]?.metadata?.questionDropped;
          const isOnItsWay = isBusy && index >= messages.length - 2;
          return <UserTurn key={key} message={message} dropped={dropped} isLinked={isLinked} isOnItsWay={isOnItsWay} />;
        }
        const canRetry = message === last && !isBusy && messages[index - 1]?.role === 'user';
        return (
          <Reply
            key={key}
            message={message}
            isLinked={isLinked}
            isInspected={index === inspectedAt}
            onInspect={() => onInspect(key)}
            onRetry={canRetry ? onRetry : undefined}
          />
        );
      })}
      {isBusy && (last?.role === 'user' || textOf(last) === '') && <Loading label="Thinking" />}
      {!isBusy && last?.role === 'user' && (
        <button type="button" className="button" onClick={onRetry}>
          Get a reply
        </button>
      )}
    </>
  );
}
