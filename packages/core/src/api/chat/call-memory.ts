import { withDeadline } from '../../base/deadline.ts';
import { MemoryError } from '../../base/errors.ts';
import type { RememberResult } from '../../base/types/remember.ts';
import { type Call, type ChatState, earlierBlocks, readChat, replayChat } from './chat-state.ts';
import { type OpenTurn, openTurn, recordLate } from './open-turn.ts';
import { LONGEST_TIMER_MS } from './options.ts';
import { allowance, fromBlock, nothingRecalled } from './recall-turn.ts';
import { replay } from './replay.ts';
import type { Reporter } from './reporter.ts';
import { saveReply, saveUserMessage } from './save-turn.ts';
import type { ModelCall, Reply, TurnLabels } from './types.ts';

/** Memory's part in one call of the model. Whatever the store does, the call goes ahead. */
export class CallMemory {
  readonly #call: Call;
  readonly #reporter: Reporter;
  /** What the prompt was built from. `undefined` if the store could not be read. */
  #seen: OpenTurn | undefined;
  /** The newest turn was settled in time, so the store agrees with what the model is sent. */
  #isSettled = false;
  /** The chat with the newest turn in it, unless writing that failed. */
  #recorded: Promise<ChatState | undefined> = Promise.resolve(undefined);
  #userSaved: Promise<boolean> = Promise.resolve(false);

  constructor(call: Call, reporter: Reporter) {
    this.#call = call;
    this.#reporter = reporter;
  }

  async begin(): Promise<ModelCall> {
    const call = this.#call;
    await this.#attempt(call.timeout, (signal) => this.#open(signal));
    const seen = this.#seen;
    const edits = seen ? replayChat(call, seen.state, seen.block) : replay(call.prompt, undefined);
    const { blocks, staleReasoning, seal, turnSeal } = edits;

    if (seen && !this.#isSettled) {
      // Recall failed or was slow, but the store answers, and the user's words must not depend on the stream's end.
      this.#recorded = recordLate(call, turnSeal).catch(() => undefined);
      this.#userSaved = this.#recorded.then((state) => state !== undefined && this.#saveUser(state));
    }

    const patience = call.timeout + (this.#isSettled ? this.#pluginTime() : 0);
    const finish = (reply: Reply): Promise<void> => this.#attempt(patience, () => this.#finish(reply, turnSeal));
    return { blocks, staleReasoning, seal, finish };
  }

  async #open(signal: AbortSignal): Promise<void> {
    const call = this.#call;
    const state = await call.context.read((tx) => readChat(tx, call));
    signal.throwIfAborted();
    this.#seen = { state, block: undefined, recalled: undefined };
    const turn = await openTurn(call, state, signal);
    signal.throwIfAborted();
    this.#seen = turn;
    this.#isSettled = true;
    this.#recorded = Promise.resolve(turn.state);

    // A turn's later steps find its message saved, or dropped by the gate, by the first.
    this.#userSaved = state.record && call.turn.usedTools ? Promise.resolve(true) : this.#saveUser(turn.state);
    await this.#tellRecalled(turn);
    // Where storing calls a model of its own, the chat's model does not wait for it.
    if (this.#pluginTime() === 0) await this.#userSaved;
  }

  async #finish(reply: Reply, turnSeal: string): Promise<void> {
    const state = (await this.#recorded) ?? (await recordLate(this.#call, turnSeal));
    if (!state?.record) return;
    if (!(await this.#userSaved)) await this.#saveUser(state);
    const blocks = this.#seen ? [...earlierBlocks(this.#seen.state), this.#seen.block] : [];
    this.#tellRemembered(state, await saveReply(this.#call, { record: state.record, blocks, reply }));
  }

  async #saveUser(state: ChatState): Promise<boolean> {
    try {
      this.#tellRemembered(state, await saveUserMessage(this.#call, state));
      return true;
    } catch (error) {
      this.#reporter.failed(error);
      return false;
    }
  }

  /** How long the extractor and the embedder may take over the user's message and the reply. */
  #pluginTime(): number {
    const { extractor, embedder, modelTimeout } = this.#call.context.settings;
    return [extractor, embedder].filter(Boolean).length * 2 * modelTimeout;
  }

  async #attempt(ms: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    let deadline: AbortSignal | undefined;
    try {
      await withDeadline(Math.min(ms, LONGEST_TIMER_MS), undefined, (signal) => {
        deadline = signal;
        return work(signal);
      });
    } catch (cause) {
      const message = `Memory gave no answer within ${ms} ms. Check the database, or raise the timeout option.`;
      this.#reporter.failed(deadline?.aborted ? new MemoryError('STORE_UNAVAILABLE', message, { cause }) : cause);
    }
  }

  async #tellRecalled({ state, block, recalled }: OpenTurn): Promise<void> {
    const call = this.#call;
    const { onRecall } = call.options;
    if (!onRecall || !call.recalls || call.turn.usedTools) return;
    const result = recalled ?? (block ? await call.context.read((tx) => fromBlock(tx, block)) : nothingRecalled());
    const capped = !block && allowance(call, state) === 0;
    this.#reporter.tell(() => onRecall({ ...result, ...this.#labels(state), replayed: !recalled, capped }));
  }

  #tellRemembered(state: ChatState, result: RememberResult | undefined): void {
    if (result) this.#reporter.tell(() => this.#call.options.onRemember?.({ ...result, ...this.#labels(state) }));
  }

  #labels({ messageId }: ChatState): TurnLabels {
    const { userId, agentId, sessionId } = this.#call.options;
    return { userId, agentId, sessionId, messageId };
  }
}
