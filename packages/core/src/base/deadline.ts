/** Gives up after `ms` or when `signal` aborts, even if `work` ignores the signal that it is handed. */
export async function withDeadline<T>(
  ms: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
  });
  const passOnAbort = (): void => controller.abort(signal?.reason);
  signal?.addEventListener('abort', passOnAbort);
  const timer = setTimeout(() => controller.abort(new Error(`no answer within ${ms} ms`)), ms);
  try {
    return await Promise.race([stopped, (async () => work(controller.signal))()]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', passOnAbort);
  }
}
