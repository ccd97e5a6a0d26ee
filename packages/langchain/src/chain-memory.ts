import { BaseMemory, type InputValues, type MemoryVariables, type OutputValues } from '@langchain/core/memory';
import { BaseMessage, getBufferString, HumanMessage } from '@langchain/core/messages';
import { fitContext, type Role, type Scope } from '@verbatim-memory/core';
import { bindScope, listTranscript, type ScopeBinding, stripBlocks } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { textOf, textOfContent, toLangChain } from './messages.ts';

export interface VerbatimMemoryInput extends ScopeBinding {
  /** The chat. It labels what is stored, and the recent turns come from it. */
  sessionId?: string | undefined;
  /** Labels what is stored, and is favoured by recall. */
  project?: string | undefined;
  /** An IANA name, for the dates that are shown. Default: the memory's. */
  timeZone?: string | undefined;
  /** Tokens for the recent turns and the recalled block together. Default: the memory's budget. */
  budget?: number | undefined;
  /** How many of the chat's last exchanges are always shown. Default 3. */
  recentTurns?: number | undefined;
  /** Recalls only as much as the input needs, which may be nothing. Default `true`. */
  strict?: boolean | undefined;
  /** The prompt variable that memory fills. Default `history`. */
  memoryKey?: string | undefined;
  /** Which of the chain's inputs is the user's message, if it has several. */
  inputKey?: string | undefined;
  /** Which of the chain's outputs is the reply, if it has several. */
  outputKey?: string | undefined;
  /** Gives a list of messages in place of a string. Default `false`. */
  returnMessages?: boolean | undefined;
}

const FIELDS = [
  'sessionId',
  'project',
  'timeZone',
  'budget',
  'recentTurns',
  'strict',
  'memoryKey',
  'inputKey',
  'outputKey',
  'returnMessages',
];

/** For "Human: " and a line break. */
const SPEAKER_TOKENS = 4;

interface Said {
  id?: string;
  role: Role;
  content: string;
  createdAt: Date;
}

/**
 * For chains: what is recalled for the input, then the chat's last few turns.
 *
 * @example
 * const chain = new ConversationChain({ llm, memory: new VerbatimMemory({ memory, userId: 'ada' }) });
 */
export class VerbatimMemory extends BaseMemory {
  /** The prompt variable that memory fills. */
  readonly memoryKey: string;
  /** The input that is the user's message, if one was named. */
  readonly inputKey: string | undefined;
  /** The output that is the reply, if one was named. */
  readonly outputKey: string | undefined;
  /** Whether the variable is a list of messages, and not a string. */
  readonly returnMessages: boolean;
  readonly #scope: Scope;
  readonly #budget: number;
  readonly #fields: VerbatimMemoryInput;
  readonly #recentCount: number;
  /** The latest messages that the gate dropped. A follow-up needs them, though memory does not. */
  #dropped: Said[] = [];
  #lastSaidAt = 0;

  constructor(fields: VerbatimMemoryInput) {
    super();
    const { scope, budget } = bindScope(fields, FIELDS);
    this.#scope = scope;
    this.#budget = budget;
    const { recentTurns = 3 } = fields;
    if (!Number.isInteger(recentTurns) || recentTurns < 0 || recentTurns > 1_000) {
      throw invalid('options.recentTurns', 'must be a whole number from 0 to 1000');
    }
    this.#fields = fields;
    this.#recentCount = recentTurns * 2;
    this.memoryKey = fields.memoryKey ?? 'history';
    this.inputKey = fields.inputKey;
    this.outputKey = fields.outputKey;
    this.returnMessages = fields.returnMessages ?? false;
  }

  /** The variables that `loadMemoryVariables` gives. */
  get memoryKeys(): string[] {
    return [this.memoryKey];
  }

  /** Recalls for the input, and adds the recent turns, within the budget. */
  async loadMemoryVariables(values: InputValues = {}): Promise<MemoryVariables> {
    const { project, timeZone, strict = true } = this.#fields;
    const budget = this.#budget;
    const hasInput = this.inputKey === undefined ? this.#keysOf(values).length > 0 : this.inputKey in values;
    const query = hasInput ? this.#pick(values, 'inputKey') : '';
    const { recent, tokens } = await fitRecent(await this.#recent(), Math.floor(budget / 2));
    const exclude = recent.flatMap(({ id }) => id ?? []);
    const { text } = await this.#scope.recall(query, { budget: budget - tokens, exclude, project, timeZone, strict });

    const messages = recent.map(toLangChain);
    if (!this.returnMessages)
      return { [this.memoryKey]: [text, getBufferString(messages)].filter(Boolean).join('\n\n') };
    // As a system message, stored text would carry the application's authority.
    return { [this.memoryKey]: text === '' ? messages : [new HumanMessage(text), ...messages] };
  }

  /** Remembers one exchange. */
  async saveContext(inputValues: InputValues, outputValues: OutputValues): Promise<void> {
    const { sessionId, project } = this.#fields;
    // No two get the same time, which is all that orders a dropped message among the stored ones.
    const now = Math.max(Date.now(), this.#lastSaidAt + 1);
    this.#lastSaidAt = now + 1;
    const exchange: Said[] = [
      { role: 'user', content: this.#pick(inputValues, 'inputKey'), createdAt: new Date(now) },
      { role: 'assistant', content: this.#pick(outputValues, 'outputKey'), createdAt: new Date(now + 1) },
    ];
    const { stored, skipped } = await this.#scope.remember(exchange.map((said) => ({ ...said, sessionId, project })));
    // The gate brings a dropped question back once it is answered.
    const held = this.#dropped.filter((said) => !stored.some(({ content }) => content === said.content));
    const dropped = exchange.filter((_, index) =>
      skipped.some((skip) => skip.index === index && skip.reason === 'gate'),
    );
    this.#dropped = lastOf([...held, ...dropped], this.#recentCount);
  }

  async #recent(): Promise<Said[]> {
    if (this.#recentCount === 0) return [];
    const { sessionId } = this.#fields;
    const where = sessionId === undefined ? undefined : { sessionId };
    const { messages } = await listTranscript(this.#scope, { where, order: 'desc', limit: this.#recentCount });
    const stored = messages.filter((message) => message.sessionId === sessionId).reverse();
    const said: Said[] = [...stored, ...this.#dropped];
    return lastOf(
      said.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime()),
      this.#recentCount,
    );
  }

  /** A chain passes its own settings, and this memory's last answer, along with the input. */
  #keysOf(values: InputValues): string[] {
    return Object.keys(values).filter((key) => ![this.memoryKey, 'stop', 'signal', 'timeout'].includes(key));
  }

  #pick(values: InputValues, option: 'inputKey' | 'outputKey'): string {
    const keys = this.#keysOf(values);
    const key = this[option] ?? (keys.length === 1 ? keys[0] : undefined);
    if (key === undefined || !(key in values)) {
      throw invalid(`options.${option}`, `must name one of the chain's keys: ${keys.join(', ')}`);
    }
    return stripBlocks(textOfValue(values[key], option === 'inputKey' ? 'user' : 'assistant'));
  }
}

function lastOf<Item>(items: readonly Item[], count: number): Item[] {
  return items.slice(Math.max(0, items.length - count));
}

function textOfValue(value: unknown, role: Role): string {
  if (typeof value === 'string') return value;
  const last: unknown = Array.isArray(value) ? value.at(-1) : value;
  if (BaseMessage.isInstance(last)) return textOf(last);
  const isBlocks = Array.isArray(value) && value.every((block) => typeof block?.type === 'string');
  return isBlocks ? textOfContent(value, role) : (JSON.stringify(value) ?? '');
}

/** Newest first, each taking at most half of what is left, so that one long reply leaves room for its question. */
async function fitRecent(said: readonly Said[], budget: number): Promise<{ recent: Said[]; tokens: number }> {
  const recent: Said[] = [];
  let tokens = 0;
  for (const message of said.toReversed()) {
    const room = Math.floor((budget - tokens) / 2) - SPEAKER_TOKENS;
    const fitted = room < 1 ? undefined : await fitContext(message.content, { budget: room });
    if (!fitted?.text) break;
    recent.unshift({ ...message, content: fitted.text });
    tokens += fitted.tokens + SPEAKER_TOKENS;
  }
  return { recent, tokens };
}
