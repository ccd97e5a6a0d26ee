import { withDeadline } from '../../base/deadline.ts';
import { describeError } from '../../base/errors.ts';
import { readNumbers } from '../../base/model-numbers.ts';
import type { Warning } from '../../base/types/messages.ts';
import type { Scorer } from '../../base/types/plugins.ts';

/** A scorer that throws, hangs or answers in the wrong shape gives a warning. Only the caller's abort rejects. */
export async function scoreTexts(
  scorer: Scorer,
  query: string,
  texts: readonly string[],
  { timeout, signal }: { timeout: number; signal: AbortSignal | undefined },
): Promise<{ scores: number[] } | { warning: Warning }> {
  try {
    const answer = await withDeadline(timeout, signal, (signal) => scorer(query, [...texts], { signal }));
    return { scores: readNumbers(answer, texts.length) };
  } catch (error) {
    signal?.throwIfAborted();
    const message = `The scorer failed, so its scores were not used: ${describeError(error)}`;
    return { warning: { code: 'SCORER_FAILED', message } };
  }
}
