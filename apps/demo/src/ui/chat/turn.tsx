import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../common/format.ts';
import type { ChatMessage, GateVerdict, Recall, ReplyState } from '../../common/types.ts';
import { RecallBlock } from '../inspector/recall-block.tsx';
import { GateScores } from '../parts/gate-scores.tsx';
import { MessageActions } from '../parts/message-actions.tsx';
import { Problem } from '../parts/states.tsx';
import { Markdown } from './markdown.tsx';
import { textOf } from './message-text.ts';
import { discardUnsent, type Unsent } from './outbox.ts';

interface UserTurnProps {
  message: ChatMessage;
  dropped: GateVerdict | undefined;
  isLinked: boolean;
  /** Its reply has not ended, so the server may not have it yet. */
  isOnItsWay: boolean;
}

export function UserTurn({ message, dropped, isLinked, isOnItsWay }: UserTurnProps): ReactNode {
  return (
    <article className="turn user" aria-label="Your message" tabIndex={-1} data-linked={isLinked}>
      <div className="bubble-line">
        <p className="bubble words" dir="auto">
          {textOf(message)}
        </p>
        {!isOnItsWay && <MessageActions said={{ id: message.id, pinned: message.metadata?.pinned }} />}
      </div>
      {dropped && <DroppedNote scores={dropped} />}
    </article>
  );
}

export function UnsentTurn({ message, onRetry }: { message: Unsent; onRetry: (() => void) | undefined }): ReactNode {
  return (
    <article className="turn user unsent" aria-label="Unsent message" tabIndex={-1}>
      <p className="bubble words" dir="auto">
        {message.text}
      </p>
      <Problem message={`Not sent. ${message.error}`} onRetry={onRetry}>
        <button type="button" className="button" onClick={() => discardUnsent(({ id }) => id === message.id)}>
          Discard
        </button>
      </Problem>
    </article>
  );
}

const STATES: Record<ReplyState, string> = {
  forgotten: 'This reply was forgotten.',
  interrupted: 'This reply was stopped. It is cut short, so it is not in the memory.',
  truncated: "This reply was cut short by the model's limit on length.",
  empty: 'The model sent an empty reply.',
  failed: 'The reply failed.',
};

interface ReplyProps {
  message: ChatMessage;
  isLinked: boolean;
  isInspected: boolean;
  onInspect(): void;
  /** Absent once the chat has gone on. */
  onRetry: (() => void) | undefined;
}

export function Reply({ message, isLinked, isInspected, onInspect, onRetry }: ReplyProps): ReactNode {
  const { recall, dropped, state, failure, memoryError, extractorFailure, storedAs, pinned } = message.metadata ?? {};
  return (
    <article className="turn reply" aria-label="Reply" tabIndex={-1} data-linked={isLinked}>
      <Markdown text={textOf(message)} />
      {state === 'forgotten' && <p className="hint">{STATES.forgotten}</p>}
      {state && state !== 'forgotten' && (
        <Problem message={failure ?? STATES[state]} isMild={state !== 'failed'} onRetry={onRetry} />
      )}
      {memoryError && <Problem message={`The memory failed: ${memoryError}`} />}
      {extractorFailure && <Problem message={extractorFailure} isMild />}
      {dropped && <DroppedNote scores={dropped} />}
      <div className="reply-foot">
        {recall && (
          <div className="receipt">
            <RecallBlock recall={recall} summary={summaryOf(recall)} />
            <button type="button" className="link" aria-pressed={isInspected} onClick={onInspect}>
              Inspect
            </button>
          </div>
        )}
        {storedAs !== undefined && <MessageActions said={{ id: storedAs, pinned }} />}
      </div>
    </article>
  );
}

function summaryOf({ messages, forgotten, tokens, heldBack = [] }: Recall): string {
  const count = messages.length + forgotten;
  const given =
    count === 0 ? 'Nothing recalled' : `Recalled ${plural(count, 'message')}, ${formatNumber(tokens)} tokens`;
  return heldBack.length > 0 ? `${given} · something held back` : given;
}

function DroppedNote({ scores }: { scores: GateVerdict }): ReactNode {
  return (
    <div className="dropped-note">
      <span className="tag warn">Dropped by the gate</span>
      <GateScores scores={scores} />
    </div>
  );
}
