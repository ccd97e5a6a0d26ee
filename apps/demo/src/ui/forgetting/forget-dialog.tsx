import { type ReactNode, useCallback, useState } from 'react';
import { formatNumber, plural } from '../../common/format.ts';
import type { ForgetOutcome, ForgetPreview, ForgetTarget, Said } from '../../common/types.ts';
import { post } from '../api.ts';
import { discardUnsent } from '../chat/outbox.ts';
import { useAction, useLoaded } from '../hooks.ts';
import { Modal } from '../parts/modal.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';
import { MessageList, ReplyList } from './lists.tsx';

const WORDING = {
  message: { title: 'Forget this message?', verb: 'Forget', rest: 'Nothing else is erased.' },
  chat: { title: 'Forget this chat?', verb: 'Forget', rest: 'Nothing else is erased.' },
  statement: { title: 'Forget this line?', verb: 'Forget', rest: 'The rest of its message stays.' },
  everything: { title: 'Erase everything?', verb: 'Erase', rest: 'The other persona keeps its own memory.' },
};

interface ForgetDialogProps {
  target: ForgetTarget;
  onClose(): void;
}

/** Lists all that could go, and erases only what is on that list and ticked. */
export function ForgetDialog({ target, onClose }: ForgetDialogProps): ReactNode {
  const { overview, refresh } = useWorkspace();
  const load = useCallback(
    (signal: AbortSignal) => post<ForgetPreview>('/api/forget', { ...target, dryRun: true }, signal),
    [target],
  );
  const { data: preview, error: loadError, isLoading, reload } = useLoaded(load);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [newer, setNewer] = useState<Said[]>();
  const { run, isRunning, error } = useAction();
  if (newer) return <NewerDialog messages={newer} onClose={onClose} />;

  const { title, verb, rest } = WORDING[target.kind];
  const replies =
    preview?.replies.map((reply) => ({ ...reply, isTicked: ticks.get(reply.id) ?? reply.isTicked })) ?? [];
  const erase = async ({ named }: ForgetPreview): Promise<void> => {
    await post('/api/forget', { ...target, count: named.count }).catch((refusal: unknown) => {
      reload();
      throw refusal;
    });
    discardUnsent(() => true);
    refresh();
    onClose();
  };
  const forget = async ({ namedIds }: ForgetPreview): Promise<void> => {
    const only = [...namedIds, ...replies.filter(({ isTicked }) => isTicked).map(({ id }) => id)];
    const { kept } = await post<ForgetOutcome>('/api/forget', { ...target, only });
    refresh();
    const unseen = kept.filter(({ id }) => !replies.some((reply) => reply.id === id));
    if (unseen.length > 0) setNewer(unseen);
    else onClose();
  };
  const count = preview?.named.count ?? 0;
  const headings = {
    message: 'The message',
    statement: 'The line',
    chat: `Its ${plural(count, 'message')}`,
    everything: `${plural(count, 'message')} and ${plural(overview.chats.length, 'chat')}`,
  };

  return (
    <Modal label={title} className="confirm" onClose={onClose}>
      <div>
        <h2>{title}</h2>
        {isLoading && <Loading label="Finding what would go" />}
        {loadError && <Problem message={loadError} onRetry={reload} />}
        {preview && (
          <>
            <div className="to-forget">
              <section>
                <h3>{headings[target.kind]}</h3>
                <MessageList label={headings[target.kind]} messages={preview.named.first} />
                {count > preview.named.first.length && (
                  <p className="hint">And {formatNumber(count - preview.named.first.length)} more.</p>
                )}
              </section>
              <ReplyList replies={replies} onTick={(id, isTicked) => setTicks(new Map(ticks).set(id, isTicked))} />
            </div>
            <p>{rest} This cannot be undone.</p>
          </>
        )}
        {error && <Problem message={error} />}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button
            type="button"
            className="button danger"
            disabled={isLoading || loadError !== undefined}
            aria-busy={isRunning}
            onClick={() => preview && run(() => (target.kind === 'everything' ? erase : forget)(preview))}
          >
            {verb}
          </button>
        </div>
      </div>
    </Modal>
  );
}

/** What was said while the list was on show is never erased unseen, and the person must know that it is there. */
function NewerDialog({ messages, onClose }: { messages: Said[]; onClose(): void }): ReactNode {
  const { refresh } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const forgetToo = async (): Promise<void> => {
    for (const { id } of messages) await post('/api/forget', { kind: 'message', id, only: [id] }).finally(refresh);
    onClose();
  };
  return (
    <Modal key="newer" label="Said in the meantime" className="confirm" onClose={onClose}>
      <div>
        <h2>What was listed is forgotten</h2>
        <p>This was said in the meantime and belongs with it. It was not on the list, so it has been kept.</p>
        <div className="to-forget">
          <MessageList label="Kept" messages={messages} />
        </div>
        {error && <Problem message={error} />}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Keep it
          </button>
          <button type="button" className="button danger" aria-busy={isRunning} onClick={() => run(forgetToo)}>
            Forget it too
          </button>
        </div>
      </div>
    </Modal>
  );
}
