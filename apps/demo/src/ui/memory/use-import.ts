import { useCallback, useEffect, useRef, useState } from 'react';
import { MAX_IMPORT_BYTES } from '../../common/limits.ts';
import type { ImportStatus } from '../../common/types.ts';
import { get, localTimeZone, queryOf, request } from '../api.ts';
import { useAction } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';

const POLL_MS = 400;

export interface Import extends ImportStatus {
  start(file: File): void;
  dismiss(): void;
}

/** The server knows how an import stands, so that it is there again after another page or a reload. */
export function useImport(): Import {
  const { revision, refresh } = useWorkspace();
  const { run, error } = useAction();
  const [status, setStatus] = useState<ImportStatus>({});
  const [ownName, setOwnName] = useState<string>();
  const lastRead = useRef(0);
  const read = useCallback(async () => {
    const turn = ++lastRead.current;
    const latest = await get<ImportStatus>('/api/import').catch(() => ({}));
    if (turn === lastRead.current) setStatus(latest);
  }, []);
  const progress = status.progress ?? (ownName === undefined ? undefined : { name: ownName, stored: 0 });

  // biome-ignore lint/correctness/useExhaustiveDependencies: erasing everything also drops the last report.
  useEffect(() => void read(), [read, revision]);
  useEffect(() => {
    if (!status.progress && ownName === undefined) return;
    const timer = setTimeout(read, POLL_MS);
    return () => clearTimeout(timer);
  }, [read, status, ownName]);

  const upload = async (file: File): Promise<void> => {
    if (file.size > MAX_IMPORT_BYTES) {
      throw new Error(`The demo imports up to ${MAX_IMPORT_BYTES / 2 ** 30} GiB. Use "verbatim import" for more.`);
    }
    setOwnName(file.name);
    const url = `/api/import${queryOf({ name: file.name, timeZone: localTimeZone() })}`;
    try {
      await request(url, { method: 'POST', body: file });
    } finally {
      await read();
      setOwnName(undefined);
      refresh();
    }
  };
  return {
    ...(progress ? { progress } : { report: error ? undefined : status.report, failure: error ?? status.failure }),
    start: (file) => run(() => upload(file)),
    dismiss: () => run(() => request('/api/import', { method: 'DELETE' }).then(read)),
  };
}
