import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import { registerConfigureHook, setContextVariable } from '@langchain/core/context';
import type { AIMessage } from '@langchain/core/messages';

const WATCHER = 'verbatim_failure_watcher';
/** `modelRetryMiddleware`'s own wording, which it also uses when the model answered and parsing failed. */
const RETRIES_SPENT = /^Model call failed after \d+ attempts? with /;

/** Middleware further in may turn an error into an `AIMessage`, which nothing marks as a failure. */
class FailureWatcher extends BaseCallbackHandler {
  name: string = WATCHER;
  override awaitHandlers = true;
  #lastCallFailed = false;

  override handleLLMEnd(): void {
    this.#lastCallFailed = false;
  }

  override handleLLMError(): void {
    this.#lastCallFailed = true;
  }

  isFailure(message: AIMessage): boolean {
    const isFromProvider = Object.keys(message.response_metadata).length > 0 || Boolean(message.tool_calls?.length);
    return !isFromProvider && (this.#lastCallFailed || RETRIES_SPENT.test(message.text));
  }
}

/** Watches the model calls that the calling function goes on to make, and no others. */
export function watchForFailure(): { isFailure(message: AIMessage): boolean } {
  const watcher = new FailureWatcher();
  registerConfigureHook({ contextVar: WATCHER, inheritable: true });
  setContextVariable(WATCHER, watcher);
  return watcher;
}
