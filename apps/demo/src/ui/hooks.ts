import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { messageOf } from '../common/format.ts';

export interface Loaded<Data> {
  /** The last result, which stays on show while the next loads. */
  data: Data | undefined;
  error: string | undefined;
  isLoading: boolean;
  reload(): void;
}

/** Loads again whenever `load` or `revision` changes. Nothing is cached, so nothing forgotten can reappear. */
export function useLoaded<Data>(load: (signal: AbortSignal) => Promise<Data>, revision = 0): Loaded<Data> {
  const [state, setState] = useState<{ data?: Data; error?: string; isLoading: boolean }>({ isLoading: true });
  const [attempt, setAttempt] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the two counters exist to run this again.
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState(({ data }) => ({ data, isLoading: true }));
    load(signal).then(
      (data) => signal.aborted || setState({ data, isLoading: false }),
      (error) => signal.aborted || setState(({ data }) => ({ data, error: messageOf(error), isLoading: false })),
    );
    return () => controller.abort();
  }, [load, revision, attempt]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { data: state.data, error: state.error, isLoading: state.isLoading, reload };
}

export interface Action {
  run(work: () => Promise<unknown>): Promise<void>;
  isRunning: boolean;
  error: string | undefined;
}

export function useAction(): Action {
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<string>();
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (isRunning) return;
    setRunning(true);
    setError(undefined);
    await work().catch((failure: unknown) => setError(messageOf(failure)));
    setRunning(false);
  };
  return { run, isRunning, error };
}

export function useMinWidth(pixels: number): boolean {
  const query = `(min-width: ${pixels}px)`;
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

const TYPING_PAUSE_MS = 80;

/** Awaited before a search, so that one which the next keystroke overtakes is never sent. */
export function typingPause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
}
