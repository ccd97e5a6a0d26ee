import type { Category, MessageInput, StoredMessage, Warning, Where } from './messages.ts';
import type { BriefOptions, Conflict, RecallOptions, RecallResult, Replacement } from './recall.ts';
import type { RememberOptions, RememberResult } from './remember.ts';
import type { StatementList, StatementListOptions, StatementRecord, StatementUpdate } from './statements.ts';
import type { ExportRecord, ImportResult } from './transfer.ts';
import type { EraseResult, PruneOptions, PruneResult, ScopeList, ScopeListOptions } from './upkeep.ts';

export interface ScopeOptions {
  /** Whose memory. It is compared exactly, so take it from your own authentication. */
  userId: string;
  /** Keeps a separate memory for this agent. A scope without one sees no agent's messages. */
  agentId?: string;
  /**
   * Other scopes that `recall` and `brief` read beside this one, within the one budget. Nothing is
   * written to them.
   *
   * @example
   * memory.scope({ userId: 'ada', shared: [{ userId: 'team-7', label: 'team' }] });
   */
  shared?: SharedScope[] | undefined;
}

/** A scope that another may read, such as a team's. */
export type SharedScope = {
  /** Whose memory. Naming it grants the reading, so take it from your own authorisation. */
  userId: string;
  /** The agent, if that memory is for one. */
  agentId?: string | undefined;
  /** Marks its lines in a block, as in `user (from team):`, and is its messages' `from`. */
  label: string;
};

export interface ListOptions {
  /** Default 100, at most 10,000. */
  limit?: number;
  /** The previous page's, to go on from there. */
  cursor?: string;
  /** Default `asc`, oldest first. */
  order?: 'asc' | 'desc';
  /** Only messages that meet this. */
  where?: Where;
  /** Only messages of this category. */
  category?: Category;
}

export interface ListResult {
  /** One page, in the order asked for. */
  messages: StoredMessage[];
  /** Present when there are more. */
  cursor?: string;
}

export interface Session {
  /** The chat's id. */
  sessionId: string;
  /** How many of its messages are stored. */
  count: number;
  /** When the first was said. */
  firstAt: Date;
  /** When the last was said. */
  lastAt: Date;
}

export interface Project {
  /** Its label. */
  project: string;
  /** How many of its messages are stored. */
  count: number;
  /** When the last was said. */
  lastAt: Date;
}

export interface ForgetOptions {
  /** Also forgets the replies that were given these messages, since a reply may repeat what it recalled. */
  replies?: boolean;
  /** Also forgets each assistant message that repeats what is distinctive in these messages. */
  echoes?: boolean;
  /** Gives the ids that would go, and deletes nothing. */
  dryRun?: boolean;
  /** Keeps no record of the ids, so that a later import can store them again, and holds back nothing of any reply. */
  allowReturn?: boolean;
}

export interface ForgetResult {
  /** The ids of the deleted messages, in order of arrival. */
  forgotten: string[];
}

/** An assistant's message that repeats what was said before it. */
export interface Echo {
  /** The reply. */
  messageId: string;
  /** The words by which it was recognised, as it has them. */
  matched: string[];
  /** `false` if it is in another chat, is not known to have been given the words, and only shares a code or a rare name. */
  isSure: boolean;
}

export interface Resolution {
  /** A conflict's id, or the id of a message with a replaced statement. */
  id: string;
  /** `replaced` if the later statement replaces the earlier, or `both` if both hold. */
  verdict: 'replaced' | 'both';
}

/** Two statements that a person has settled. */
export interface SettledConflict extends Conflict {
  /** What they said of the two. */
  verdict: Resolution['verdict'];
}

export interface ScopeStats {
  /** How many are stored. */
  messages: number;
  /** The size of all the stored text, in o200k tokens. */
  tokens: number;
}

export interface BackfillOptions {
  /** Runs the extractor, and not the embedder. */
  extract?: boolean;
  /** With `extract`: told what the work will take, before any model is called. Abort `signal` to decline. */
  onEstimate?: (estimate: BackfillEstimate) => void | Promise<void>;
  /** Told how many messages are done so far, and of how many. */
  onProgress?: (progress: { done: number; total: number }) => void;
  /** Stops the work. What was done by then is kept. */
  signal?: AbortSignal;
}

export interface BackfillEstimate {
  /** How many the extractor will be asked about. */
  messages: number;
  /** How often it will be called. */
  calls: number;
  /** About how many o200k tokens it will be sent in all. */
  tokens: number;
}

export interface BackfillResult {
  /** How many messages were given a vector. */
  embedded: number;
  /** With `extract`: how many messages the extractor labelled. */
  extracted?: number;
  /** With `extract`: the statements that those messages asked to have forgotten. */
  withdrawn?: StatementRecord[];
  /** With `extract`: what could not be used. A message that was left unlabelled is tried again by the next run. */
  warnings?: Warning[];
}

/** One user's memory with one agent. Nothing is written, counted or deleted outside it, or read unless `shared`. */
export interface Scope {
  /** Whose memory this is. */
  readonly userId: string;
  /** The agent, if this memory is for one. */
  readonly agentId: string | undefined;
  /**
   * Stores one message, or up to 10,000, word for word. It stores all or nothing.
   *
   * @example
   * await scope.remember({ role: 'user', content: 'We deploy from main only.', sessionId: 'chat-7' });
   */
  remember(messages: MessageInput | readonly MessageInput[], options?: RememberOptions): Promise<RememberResult>;
  /**
   * Finds the messages that bear on a query, as a dated block of text within a token budget.
   *
   * @example
   * const { text } = await scope.recall('Where do deploys go from?', { budget: 500 });
   * const prompt = `${text}\n\n${question}`;
   */
  recall(query: string, options?: RecallOptions): Promise<RecallResult>;
  /**
   * Pins, notes, the rules, decisions and facts that last, and where the project's last chat stopped.
   *
   * @example
   * const { text } = await scope.brief({ project: 'shop', budget: 1000 });
   */
  brief(options?: BriefOptions): Promise<RecallResult>;
  /**
   * What always holds about the user: pins, their name, standing instructions and lasting
   * constraints. The middlewares open each chat with it.
   *
   * @example
   * const { messages } = await scope.profile({ budget: 400 });
   */
  profile(options?: BriefOptions): Promise<RecallResult>;
  /** The message with this id, if this scope has one. */
  get(id: string): Promise<StoredMessage | undefined>;
  /** How many messages are stored. */
  count(): Promise<number>;
  /** How many messages are stored, and how many tokens they hold. */
  stats(): Promise<ScopeStats>;
  /**
   * Gives the messages a page at a time, in order of time.
   *
   * @example
   * const first = await scope.list({ where: { sessionId: 'chat-7' }, limit: 50 });
   * const second = await scope.list({ where: { sessionId: 'chat-7' }, cursor: first.cursor });
   */
  list(options?: ListOptions): Promise<ListResult>;
  /**
   * Gives the statements a page at a time, oldest first, each with its id and its labels.
   *
   * @example
   * const { statements } = await scope.statements({ status: 'holds' });
   */
  statements(options?: StatementListOptions): Promise<StatementList>;
  /**
   * Records the person's word on one statement, which outranks an extractor and the built-in reading.
   * Nothing is deleted. If the id is not in this scope, it rejects with `NOT_FOUND`.
   *
   * @example
   * await scope.updateStatement(id, { private: true });
   */
  updateStatement(id: string, update: StatementUpdate): Promise<StatementRecord>;
  /**
   * Erases one statement's words from their message for good, and keeps the rest. What it had replaced
   * stays replaced, and the sentences of replies that repeat it are withdrawn.
   * If the id is not in this scope, it rejects with `NOT_FOUND`.
   *
   * @example
   * await scope.forgetStatement(id);
   */
  forgetStatement(id: string): Promise<void>;
  /** The scope's chats, oldest first. */
  sessions(): Promise<Session[]>;
  /** The project labels in use, in order of label. */
  projects(): Promise<Project[]>;
  /**
   * Gives stored messages another project, or other metadata. All else about them stays.
   * If an id is not in this scope, it rejects with `NOT_FOUND` and changes nothing.
   *
   * @example
   * await scope.relabel(['m1', 'm2'], { project: 'storefront' });
   */
  relabel(ids: string | readonly string[], labels: Pick<MessageInput, 'project' | 'metadata'>): Promise<void>;
  /**
   * Deletes messages for good, by id or by filter, with all that was derived from them, and withdraws the
   * sentences of replies that repeat them. If an id is not in this scope, it rejects with `NOT_FOUND` and deletes nothing.
   *
   * @example
   * await scope.forget(['m1', 'm2']);
   * await scope.forget({ where: { contains: '7741' } }, { echoes: true });
   */
  forget(target: string | readonly string[] | { where: Where }, options?: ForgetOptions): Promise<ForgetResult>;
  /**
   * The replies that repeat these messages, or one statement, so that a person can choose which to forget with them.
   * It changes nothing. If an id is not in this scope, it rejects with `NOT_FOUND`.
   *
   * @example
   * const sure = (await scope.echoes('m1')).filter(({ isSure }) => isSure);
   * await scope.forget(['m1', ...sure.map(({ messageId }) => messageId)]);
   */
  echoes(source: string | readonly string[] | { statement: string }): Promise<Echo[]>;
  /**
   * Marks messages as standing facts. A pinned message leads the brief, is not replaced without a
   * verdict, and outlives `prune`. If an id is not in this scope, it rejects with `NOT_FOUND` and
   * pins nothing.
   *
   * @example
   * await scope.pin(['m1', 'm2']);
   */
  pin(ids: string | readonly string[]): Promise<void>;
  /** Makes pinned messages ordinary again. It takes ids as `pin` does. */
  unpin(ids: string | readonly string[]): Promise<void>;
  /** The pairs of statements that may not both hold, and that nobody has settled. */
  conflicts(): Promise<Conflict[]>;
  /**
   * The statements that were replaced, each with what replaced it, oldest first.
   *
   * @example
   * for (const { id, quotes } of await scope.changes()) console.log(id, quotes.join(' -> '));
   */
  changes(): Promise<Replacement[]>;
  /**
   * Settles a conflict, or undoes a wrong replacement. Nothing is deleted, and the last verdict
   * stands.
   *
   * @example
   * const [conflict] = await scope.conflicts();
   * if (conflict) await scope.resolve({ id: conflict.id, verdict: 'both' });
   */
  resolve(resolution: Resolution): Promise<void>;
  /** What has been settled with `resolve`, oldest statement first. */
  verdicts(): Promise<SettledConflict[]>;
  /**
   * Takes a verdict back, so that its two statements stand as they did before it: in conflict, or
   * one replaced. If no verdict has this id, it rejects with `NOT_FOUND`.
   *
   * @example
   * for (const { id } of await scope.verdicts()) await scope.unresolve(id);
   */
  unresolve(id: string): Promise<void>;
  /** Deletes all of the scope, including its record of forgotten ids. */
  clear(): Promise<void>;
  /**
   * All that `import` needs to restore the scope. It reads page by page, so it is no snapshot.
   *
   * @example
   * for await (const record of scope.export()) file.write(`${JSON.stringify(record)}\n`);
   */
  export(): AsyncIterable<ExportRecord>;
  /**
   * Restores an export, without the gate. It never edits or deletes, so it can be run again. An array
   * with a bad record stores nothing; a stream keeps the batches that came before it.
   *
   * @example
   * await onPostgres.import(onSqlite.export());
   */
  import(records: Iterable<ExportRecord> | AsyncIterable<ExportRecord>): Promise<ImportResult>;
  /**
   * Embeds the messages that the embedder has not seen, or with `extract` labels those that the extractor has not. It
   * can be stopped and run again.
   *
   * @example
   * await scope.backfill({ extract: true, onEstimate: console.log });
   */
  backfill(options?: BackfillOptions): Promise<BackfillResult>;
  /** Compares the index with the messages, and lists where they disagree. */
  check(options?: {
    /** Rebuilds the index if there are problems. */
    repair?: boolean;
  }): Promise<{ problems: string[] }>;
}

export interface Memory {
  /**
   * One user's memory, with one agent or with none. It is cheap, and stores nothing until written
   * to.
   *
   * @example
   * const ada = memory.scope({ userId: 'ada' });
   */
  scope(options: ScopeOptions): Scope;
  /**
   * Lists the scopes that have anything stored, a page at a time.
   *
   * @example
   * const first = await memory.scopes({ limit: 50 });
   * const second = await memory.scopes({ limit: 50, cursor: first.cursor });
   * const ofAda = await memory.scopes({ userId: 'ada' });
   */
  scopes(options?: ScopeListOptions): Promise<ScopeList>;
  /**
   * Forgets what was said before `until` in every scope, except what is pinned. It commits in short
   * steps, so others go on working, and it can be stopped and run again.
   *
   * @example
   * const { pruned } = await memory.prune({ until: Date.now() - 90 * 86_400_000 });
   */
  prune(options: PruneOptions): Promise<PruneResult>;
  /**
   * Clears every scope of this user, and says how much went.
   *
   * @example
   * const { scopes, messages } = await memory.eraseUser('ada');
   */
  eraseUser(userId: string): Promise<EraseResult>;
  /** Waits for the calls under way. Later calls reject with `CLOSED`. */
  close(): Promise<void>;
}
