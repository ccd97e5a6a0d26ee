import { type ReactNode, type SubmitEvent, useState } from 'react';
import { formatDate } from '../../common/format.ts';
import { MAX_MESSAGE_LENGTH } from '../../common/limits.ts';
import type { Line, Section } from '../../common/types.ts';
import { post } from '../api.ts';
import { useAction } from '../hooks.ts';
import { Byline } from '../parts/byline.tsx';
import { IconButton } from '../parts/icon.tsx';
import { ChatLink } from '../parts/message-actions.tsx';
import { Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';
import { SECTIONS } from './sections.ts';

/** One statement, and all that can be done to it without touching the rest of its message. */
export function LineRow({ line, section }: { line: Line; section: Section }): ReactNode {
  const { refresh, askToForget } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const [editing, setEditing] = useState<'words' | 'end'>();
  const { id, said, until, isPrivate } = line;
  const ids = { id, messageId: said.id };
  const { reasonFor, wayBack } = SECTIONS[section];
  const holds = section === 'profile' || section === 'other' || section === 'private';

  const change = (body: object): Promise<void> =>
    run(async () => {
      await post('/api/statements', { ...ids, ...body });
      setEditing(undefined);
      refresh();
    });
  const updating = (update: object) => (): Promise<void> => change({ update });
  const correct = (correction: string): unknown =>
    correction === said.text ? setEditing(undefined) : change({ correction });
  const endOn = (day: string): unknown => change({ update: { until: new Date(`${day}T23:59:59.999`).toISOString() } });
  const cancel = (): void => setEditing(undefined);

  const actions: [isOffered: boolean, label: string, act: () => void][] = [
    [wayBack !== undefined, wayBack?.label ?? '', updating(wayBack?.update ?? {})],
    [holds, 'Correct', () => setEditing('words')],
    [holds || section === 'ended', until === undefined ? 'Give an end' : 'Change the end', () => setEditing('end')],
    [holds && until !== undefined, 'No end', updating({ until: null })],
    [!isPrivate && section !== 'withdrawn', 'Make private', updating({ private: true })],
    [section !== 'withdrawn', 'Withdraw', updating({ status: 'withdrawn' })],
    [section === 'profile', 'Only when needed', updating({ profile: false })],
    [section === 'other', 'In every chat', updating({ profile: true })],
  ];

  return (
    <li className="row line" tabIndex={-1} aria-busy={isRunning}>
      <div>
        <Byline said={said}>
          {isPrivate && section !== 'private' && <span className="tag warn">Private</span>}
          {holds && until !== undefined && <span className="tag">Until {formatDate(until)}</span>}
        </Byline>
        <p className="words" dir="auto">
          {said.text}
        </p>
        {reasonFor && <p className="hint">{reasonFor(line)}</p>}
        {editing === 'words' && (
          <Edit label="What is right" type="text" start={said.text} onSave={correct} onCancel={cancel} />
        )}
        {editing === 'end' && <Edit label="Its last day" type="date" onSave={endOn} onCancel={cancel} />}
        <div className="line-actions" hidden={editing !== undefined}>
          {actions.map(
            ([isOffered, label, act]) =>
              isOffered && (
                <button key={label} type="button" className="link" onClick={act}>
                  {label}
                </button>
              ),
          )}
        </div>
        {error && <Problem message={error} />}
      </div>
      <div className="message-actions">
        <ChatLink said={said} />
        <IconButton icon="trash" label="Forget this line" onClick={() => askToForget({ kind: 'statement', ...ids })} />
      </div>
    </li>
  );
}

interface EditProps {
  label: string;
  type: 'text' | 'date';
  start?: string;
  onSave(value: string): void;
  onCancel(): void;
}

function Edit({ label, type, start = '', onSave, onCancel }: EditProps): ReactNode {
  const [value, setValue] = useState(start);
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    onSave(value);
  };
  const limits = type === 'date' ? { max: '9998-12-31' } : { maxLength: MAX_MESSAGE_LENGTH, pattern: '.*\\S.*' };
  return (
    <form className="filters" onSubmit={save} onKeyDown={({ key }) => key === 'Escape' && onCancel()}>
      <label className={type === 'date' ? 'jump' : 'search'}>
        {type === 'date' && label}
        <input
          // biome-ignore lint/a11y/noAutofocus: the person has just asked for this field.
          autoFocus
          required
          type={type}
          aria-label={label}
          dir="auto"
          value={value}
          onChange={({ target }) => setValue(target.value)}
          {...limits}
        />
      </label>
      <button type="submit" className="button">
        Save
      </button>
      <button type="button" className="link" onClick={onCancel}>
        Cancel
      </button>
    </form>
  );
}
