import { type ReactNode, useCallback, useState } from 'react';
import { formatNumber, plural } from '../../common/format.ts';
import type { ForgetPreview, ForgetTarget, Said, Sampled } from '../../common/types.ts';
import { post } from '../api.ts';
import { discardUnsent } from '../chat/outbox.ts';
import { useAction, useLoaded } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';
import { Byline } from './byline.tsx';
import { Modal } from './modal.tsx';
import { Loading, Problem } from './states.tsx';

const WORDING = {
  message: { title: 'Forget this message?', verb: 'Forget' },
  chat: { title: 'Forget this chat?', verb: 'Forget' },
  everything: { title: 'Erase everything?', verb: 'Erase' },
};

interface ForgetDialogProps {
  target: ForgetTarget;
  onClose(): void;
  onForgotten?: () => void;
}

/** Lists all that would go, and offers to forget it only once that list is on show. */
export function ForgetDialog({ target, onClose, onForgotten }: ForgetDialogProps): ReactNode {
  const { noteEdit } = useWorkspace();
  // Unset until the box is used, and from then on the box stays, whatever the list holds.
  const [keepEchoes, setKeepEchoes] = useState<boolean>();
  const load = useCallback(
    (signal: AbortSignal) => post<ForgetPreview>('/api/forget', { ...target, keepEchoes, dryRun: true }, signal),
    [target, keepEchoes],
  );
  const preview = useLoaded(load);
  const { run, isRunning, error } = useAction();
  const { title, verb } = WORDING[target.kind];
  const forget = async (): Promise<void> => {
    await post('/api/forget', { ...target, keepEchoes });
    discardUnsent(({ chatId }) => target.kind === 'everything' || (target.kind === 'chat' && chatId === target.id));
    noteEdit();
    onClose();
    onForgotten?.();
  };
  return (
    <Modal label={title} className="confirm" onClose={onClose}>
      <div>
        <h2>{title}</h2>
        {preview.isLoading && <Loading label="Finding what would go" />}
        {preview.error && <Problem message={preview.error} onRetry={preview.reload} />}
        {preview.data && <Preview target={target} preview={preview.data} />}
        {(keepEchoes !== undefined || preview.data?.hasEchoes) && (
          <label className="choice">
            <input
              type="checkbox"
              checked={keepEchoes ?? false}
              onChange={({ target }) => setKeepEchoes(target.checked)}
            />
            Keep the remembered replies that repeat it
          </label>
        )}
        {error && <Problem message={error} />}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button
            type="button"
            className="button danger"
            disabled={preview.isLoading || preview.error !== undefined}
            aria-busy={isRunning}
            onClick={() => run(forget)}
          >
            {verb}
          </button>
        </div>
      </div>
    </Modal>
  );
}

function Preview({ target, preview: { named, replies } }: { target: ForgetTarget; preview: ForgetPreview }): ReactNode {
  const { chats } = useWorkspace().overview;
  const headings = {
    message: 'The message',
    chat: `Its ${plural(named.count, 'message')}`,
    everything: `${plural(named.count, 'message')} and ${plural(chats.length, 'chat')}`,
  };
  const relation = replies.count === 1 ? 'answers or repeats' : 'answer or repeat';
  return (
    <>
      <div className="doomed">
        <Doomed heading={headings[target.kind]} messages={named} />
        {replies.count > 0 && (
          <Doomed heading={`${plural(replies.count, 'reply', 'replies')} that ${relation} it`} messages={replies} />
        )}
      </div>
      <p>
        {target.kind === 'everything' ? 'The other persona keeps its own memory.' : 'No other message is erased.'} This
        cannot be undone.
      </p>
    </>
  );
}

function Doomed({ heading, messages: { first, count } }: { heading: string; messages: Sampled<Said> }): ReactNode {
  return (
    <section>
      <h3>{heading}</h3>
      <ul className="doomed-list" aria-label={heading}>
        {first.map((said) => (
          <li key={said.id}>
            <Byline said={said} />
            <p className="words" dir="auto">
              {said.text}
            </p>
          </li>
        ))}
      </ul>
      {count > first.length && <p className="hint">And {formatNumber(count - first.length)} more.</p>}
    </section>
  );
}
