import { type ReactNode, useRef, useState } from 'react';
import { MAX_IMPORT_BYTES } from '../../common/limits.ts';
import type { ImportReport } from '../../common/types.ts';
import { localTimeZone, queryOf, request } from '../api.ts';
import { useAction } from '../hooks.ts';
import { Loading, Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';
import { ImportOutcome } from './import-outcome.tsx';

/** Import, export and erase, beside a summary of what they act on. */
export function Transfer({ children }: { children: ReactNode }): ReactNode {
  const { overview, refresh, askToForget } = useWorkspace();
  const { run, isRunning, error } = useAction();
  const [report, setReport] = useState<ImportReport>();
  const picker = useRef<HTMLInputElement>(null);

  const upload = async (file: File): Promise<void> => {
    setReport(undefined);
    if (file.size > MAX_IMPORT_BYTES) {
      throw new Error(`The demo imports up to ${MAX_IMPORT_BYTES / 2 ** 30} GiB. Use "verbatim import" for more.`);
    }
    const url = `/api/import${queryOf({ name: file.name, timeZone: localTimeZone() })}`;
    const response = await request(url, { method: 'POST', body: file }).finally(refresh);
    setReport(await response.json());
  };
  const download = async (): Promise<void> => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await (await request('/api/export')).blob());
    link.download = `${overview.persona.id}.jsonl`;
    link.click();
    URL.revokeObjectURL(link.href);
  };
  const erase = (): void => askToForget({ kind: 'everything' }, () => setReport(undefined));

  return (
    <div>
      <div className="toolbar">
        <p>{children}</p>
        <div className="actions">
          <button type="button" className="button" onClick={() => picker.current?.click()}>
            {overview.opened ? 'Import into this memory' : 'Import'}
          </button>
          <button type="button" className="button" onClick={() => run(download)}>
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
          if (file) run(() => upload(file));
          target.value = '';
        }}
      />
      {isRunning && <Loading label="Working. A large export can take a few minutes" />}
      {error && <Problem message={error} />}
      {report && <ImportOutcome report={report} />}
    </div>
  );
}
