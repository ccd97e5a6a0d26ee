import { describeError } from '../base/errors.ts';

/** Failures closer together than this are one outage, and get one warning. */
const QUIET_MS = 60_000;

type OnError = (error: unknown) => unknown;

/** Where one model call's failures go. */
export interface Reporter {
  /** Only the first is passed on: the rest have the same cause. */
  failed(error: unknown): void;
  /** Runs a callback of the application's, which must not be able to break or hold up the chat. */
  tell(callback: () => unknown): void;
}

/** Gives a function that makes the reporter for each call. */
export function reporters(onError: OnError | undefined): () => Reporter {
  let lastFailure = Number.NEGATIVE_INFINITY;
  const warn = (error: unknown): void => {
    const isNewOutage = Date.now() - lastFailure > QUIET_MS;
    lastFailure = Date.now();
    if (isNewOutage) console.warn(`Verbatim: the chat goes on, but memory failed: ${describeError(error)}`);
  };
  const report = (error: unknown): void => runDetached(() => (onError ?? warn)(error), warn);

  return () => {
    let hasFailed = false;
    return {
      failed(error) {
        if (!hasFailed) report(error);
        hasFailed = true;
      },
      tell: (callback) => runDetached(callback, report),
    };
  };
}

function runDetached(callback: () => unknown, onFailure: OnError): void {
  (async () => callback())().catch(onFailure);
}
