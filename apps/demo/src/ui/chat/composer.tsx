import type { KeyboardEvent, MouseEvent, ReactNode, RefObject } from 'react';
import { formatNumber } from '../../common/format.ts';
import { MAX_MESSAGE_LENGTH } from '../../common/limits.ts';
import { Kept, useKept } from '../kept.ts';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';

interface ComposerProps {
  ref: RefObject<HTMLTextAreaElement | null>;
  /** Absent until the chat has begun. Every new chat shares one draft, since leaving it loses its id. */
  chatId: string | undefined;
  isBusy: boolean;
  onSend(text: string): void;
  onStop(): void;
}

export function draftOf(chatId = ''): Kept<string> {
  return new Kept(`draft ${chatId}`, '');
}

export function Composer({ ref: field, chatId, isBusy, onSend, onStop }: ComposerProps): ReactNode {
  const { model, gate, opened } = useWorkspace().overview;
  const draft = draftOf(chatId);
  const text = useKept(draft);
  const isTooLong = text.length > MAX_MESSAGE_LENGTH;
  const canSend = !isBusy && !isTooLong && text.trim() !== '';

  const send = (): void => {
    if (!canSend) return;
    draft.set('');
    onSend(text);
    field.current?.focus();
  };
  // The first click of a double one turns Send into Stop, and the second is not meant for that.
  const stop = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) onStop();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  };

  return (
    <div className="composer">
      {isTooLong && (
        <Problem message={`A message may have ${formatNumber(MAX_MESSAGE_LENGTH)} characters. Shorten this one.`} />
      )}
      <div className="composer-box">
        <textarea
          ref={field}
          aria-label="Message"
          placeholder="Tell it something, or ask"
          dir="auto"
          rows={1}
          value={text}
          onChange={({ target }) => draft.set(target.value)}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          className="send"
          aria-label={isBusy ? 'Stop' : 'Send'}
          aria-disabled={!isBusy && !canSend}
          onClick={isBusy ? stop : send}
        >
          <Icon name={isBusy ? 'stop' : 'send'} />
        </button>
      </div>
      <p className="hint">
        {model ? `Replies come from ${model}.` : 'No model is connected: a built-in responder quotes what is recalled.'}
        {opened ? ' What you say here is not added to the memory unless you pin it.' : gate && ' The gate is on.'}
      </p>
    </div>
  );
}
