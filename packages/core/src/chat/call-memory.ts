import { LRUCache } from 'lru-cache';
import { withDeadline } from '../base/deadline.ts';
import { digest } from '../base/digest.ts';
import { MemoryError } from '../base/errors.ts';
import { LONGEST_TIMER_MS } from '../base/limits.ts';
import type { RememberResult } from '../base/types/remember.ts';
import { nothingRecalled } from '../block/present.ts';
import { UnsetDatabase } from '../store/lazy-store.ts';
import { isHuge } from '../text/message-reading.ts';
import type { Call } from './call.ts';
import { type ChatState, loadChat, replayChat } from './chat-state.ts';
import { digestReply } from './digest.ts';
import { type OpenTurn, openTurn, recordLate } from './open-turn.ts';
import { allowance, fromBlock } from './recall-turn.ts';
import { replay } from './replay.ts';
import type { Reporter } from './reporter.ts';
import { saveReply, saveToolNotes, saveUserMessages } from './save-turn.ts';
import { noteToolCalls } from './tool-calls.ts';
import { describeRecall, traced } from './tracing.ts';
import type { ModelCall, Reply, TurnLabels } from './types.ts';

/** A tenth of the usual speed of storing text, since the work gives way to other users'. */
const SLOWEST_CHARACTERS_A_MS = 100;

/**
 * The chats whose recorded turn this process is still answering. Erasing a user leaves no trace in the store, so only
 * this can tell the next tool step not to store the turn all over again.
 */
export type RunningChats = LRUCache<string, true>;

/** A call that fails is never seen to end, so the oldest make room. */
export const runningChats = (): RunningChats => new LRUCache({ maxSize: 10_000, sizeCalculation: () => 1 });

const chatKeyOf = ({ context, options }: Call): string => digest(context.cacheKey, options.sessionId ?? '');

/** Memory's part in one call of the model. Whatever the store does, the call goes ahead. */
export class CallMemory {
  readonly #call: Call;
  readonly #reporter: Reporter;
  readonly #running: RunningChats;
  /** What the prompt was built from. `undefined` if the store could not be read. */
  #seen: OpenTurn | undefined;
  /** The newest turn was settled in time, so the store agrees with what the model is sent. */
  #isSettled = false;
  /** The chat with the newest turn in it, unless writing that failed. */
  #recorded: Promise<ChatState | undefined> = Promise.resolve(undefined);
  #userSaved: Promise<boolean> = Promise.resolve(false);

  constructor(call: Call, reporter: Reporter, running: RunningChats) {
    this.#call = call;
    this.#reporter = reporter;
    this.#running = running;
  }

  /** The scope was erased during this turn, so nothing more of the turn is written. */
  get #isErased(): boolean {
    return this.#seen?.isErased ?? false;
  }

  async begin(): Promise<ModelCall> {
    const call = this.#call;
    await this.#attempt(call.timeout, (signal) => this.#open(signal));
    const seen = this.#seen;
    const edits = seen ? replayChat(call, seen.state, seen.block) : replay(call.prompt, undefined);
    const { blocks, partsAhead, staleReasoning, seal, turnSeal } = edits;

    if (seen && !this.#isSettled && !this.#isErased) {
      // Recall failed or was slow, but the store answers, and the user's words must not depend on the stream's end.
      this.#recorded = recordLate(call, turnSeal, seen.state).catch(() => undefined);
      this.#userSaved = this.#recorded.then((state) => state !== undefined && this.#saveUser(state));
    }

    const patience = call.timeout + (this.#isSettled ? this.#storingTime() : 0);
    const finish = (reply: Reply): Promise<void> => this.#attempt(patience, () => this.#finish(reply, turnSeal));
    return { blocks, partsAhead, staleReasoning, seal, userSaved: this.#userSaved, finish };
  }

  /** Stores a reply for a call that began in another process, unless that process has done so. */
  async finishResumed(reply: Reply): Promise<boolean> {
    const call = this.#call;
    let isKnown = false;
    await this.#attempt(call.timeout + this.#storingTime(), async () => {
      const state = await loadChat(call);
      const { record } = state;
      isKnown = record !== undefined;
      if (!record || record.answers.includes(digestReply(reply.text))) return;
      const answered = { record, blocks: [...state.blocks.values()], reply };
      this.#tellRemembered(state, await saveToolNotes(call, answered));
      this.#tellRemembered(state, await saveReply(call, answered));
    });
    return isKnown;
  }

  async #settle(signal: AbortSignal): Promise<OpenTurn> {
    const call = this.#call;
    const state = await loadChat(call);
    signal.throwIfAborted();
    const isErased = call.turn.isUnderWay && !state.scopeExists && this.#running.has(chatKeyOf(call));
    this.#seen = { state, block: undefined, recalled: undefined, isErased };
    return isErased ? this.#seen : openTurn(call, state, signal);
  }

  async #open(signal: AbortSignal): Promise<void> {
    const call = this.#call;
    // The span must end at the deadline, even if the store never answers.
    const settle = (): Promise<OpenTurn> => withDeadline(LONGEST_TIMER_MS, signal, () => this.#settle(signal));
    const turn = await traced('verbatim.recall', call, settle, (settled) => describeRecall(call, settled));
    signal.throwIfAborted();
    if (turn.isErased) {
      this.#seen = turn;
      // Its later steps must not store it either.
      this.#running.set(chatKeyOf(call), true);
      return;
    }
    const isLaterStep = this.#seen?.state.record !== undefined && call.turn.isUnderWay;
    if (turn.state.record) this.#running.set(chatKeyOf(call), true);
    this.#seen = turn;
    this.#isSettled = true;
    this.#recorded = Promise.resolve(turn.state);

    // A turn's later steps find its message saved, or dropped by the gate, by the first.
    this.#userSaved = isLaterStep ? Promise.resolve(true) : this.#saveUser(turn.state);
    await this.#tellRecalled(turn);
    // Where storing takes long, the chat's model does not wait for it.
    if (this.#storingTime() === 0) await this.#userSaved;
  }

  async #finish(reply: Reply, turnSeal: string): Promise<void> {
    if (reply.final) this.#running.delete(chatKeyOf(this.#call));
    if (this.#isErased) return;
    if (this.#call.remembers) noteToolCalls(this.#call, reply);
    const state = (await this.#recorded) ?? (await recordLate(this.#call, turnSeal, this.#seen?.state));
    if (!state?.record) return;
    if (!(await this.#userSaved)) await this.#saveUser(state);
    // Even the blocks behind a provider's summary count, since the summary may repeat them.
    const blocks = this.#seen ? [...this.#seen.state.blocks.values(), this.#seen.block] : [];
    const answered = { record: state.record, blocks, reply };
    this.#tellRemembered(state, await saveToolNotes(this.#call, answered));
    this.#tellRemembered(state, await saveReply(this.#call, answered));
  }

  async #saveUser(state: ChatState): Promise<boolean> {
    try {
      this.#tellRemembered(state, await saveUserMessages(this.#call, state));
      return true;
    } catch (error) {
      this.#reporter.failed(error);
      return false;
    }
  }

  /** How long a huge paste, the extractor and the embedder may add to storing the user's message and the reply. */
  #storingTime(): number {
    const { extractor, embedder, modelTimeout } = this.#call.context.settings;
    const { text } = this.#call.turn;
    const pasteTime = isHuge({ content: text }) ? Math.ceil(text.length / SLOWEST_CHARACTERS_A_MS) : 0;
    return pasteTime + [extractor, embedder].filter(Boolean).length * 2 * modelTimeout;
  }

  async #attempt(ms: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    let deadline: AbortSignal | undefined;
    try {
      await withDeadline(Math.min(ms, LONGEST_TIMER_MS), undefined, (signal) => {
        deadline = signal;
        return work(signal);
      });
    } catch (cause) {
      if (cause instanceof UnsetDatabase) throw cause;
      const message = `Memory gave no answer within ${ms} ms. Check the database, or raise the timeout option.`;
      this.#reporter.failed(deadline?.aborted ? new MemoryError('STORE_UNAVAILABLE', message, { cause }) : cause);
    }
  }

  async #tellRecalled({ state, block, recalled }: OpenTurn): Promise<void> {
    const call = this.#call;
    const { onRecall } = call.options;
    const isLaterStep = call.turn.isUnderWay && !state.isJustSummarised;
    if (!onRecall || !call.recalls || isLaterStep) return;
    const result = recalled ?? (block ? await call.context.read((tx) => fromBlock(tx, block)) : nothingRecalled());
    const capped = !block && allowance(call, state) === 0;
    this.#reporter.tell(() => onRecall({ ...result, ...this.#labels(state), replayed: !recalled, capped }));
  }

  #tellRemembered(state: ChatState, result: RememberResult | undefined): void {
    const { onRemember } = this.#call.options;
    if (result && onRemember) this.#reporter.tell(() => onRemember({ ...result, ...this.#labels(state) }));
    // With nobody to read the warnings, an extractor that is down would go unseen.
    const failure = onRemember ? undefined : result?.warnings.find(({ code }) => code === 'EXTRACTOR_FAILED');
    if (failure) this.#reporter.failed(new Error(failure.message));
  }

  #labels({ messageId }: ChatState): TurnLabels {
    const { userId, agentId, sessionId } = this.#call.options;
    return { userId, agentId, sessionId, messageId };
  }
}
