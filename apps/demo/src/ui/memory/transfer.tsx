import { type ReactNode, useRef } from 'react';
import { request } from '../api.ts';
import { useAction } from '../hooks.ts';
import { Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';
import { ImportOutcome } from './import-outcome.tsx';
import { useImport } from './use-import.ts';

/** Import, export and erase, beside a summary of what they act on. */
export function Transfer({ children }: { children: ReactNode }): ReactNode {
  const { overview, askToForget } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const importing = useImport();
  const picker = useRef<HTMLInputElement>(null);

  const download = async (): Promise<void> => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await (await request('/api/export')).blob());
    link.download = `${overview.persona.id}.jsonl`;
    link.click();
    URL.revokeObjectURL(link.href);
  };
  const erase = (): void => askToForget({ kind: 'everything' });

  return (
    <div className="transfer">
      <div className="toolbar">
        <p>{children}</p>
        <div className="actions">
          <button
            type="button"
            className="button"
            disabled={importing.progress !== undefined}
            onClick={() => picker.current?.click()}
          >
            {overview.opened ? 'Import into this memory' : 'Import'}
          </button>
          <button type="button" className="button" aria-busy={isRunning} onClick={() => run(download)}>
            Export
          </button>
          {!overview.opened && (
            <button type="button" className="button" onClick={erase}>
              Erase everything
            </button>
          )}
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) importing.start(file);
          target.value = '';
        }}
      />
      {error && <Problem message={error} />}
      <ImportOutcome {...importing} />
    </div>
  );
}
