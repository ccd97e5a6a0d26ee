import type { Span } from '../base/spans.ts';
import type { Conflict, RecalledMessage } from '../base/types/recall.ts';
import type { NoteInput } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { digest } from './digest.ts';
import type { Turn } from './turns.ts';

/**
 * What is known of one turn. It holds ids and digests but no words, and has no sources, so it outlives a forget:
 * that is how a forgotten turn is not stored again, and how a lost block is known to have been there.
 */
export interface TurnRecord {
  /** The turn's `words`, then a count, since a chat may say the same words many times. */
  key: string;
  messageId: string;
  at: number;
  /** The key of the turn before it. */
  parent: string | undefined;
  history: string;
  cue: string;
  files: string;
  /** Whether recall was on, and whether it found anything. */
  recalls: boolean;
  hasBlock: boolean;
  /** The seal of the prompt that was first sent for it. */
  seal: string;
  /** Digests of its latest replies, and whether they were to be remembered. */
  answers: string[];
  remembers: boolean;
  finished: boolean;
  /** A later turn has built on it. */
  followed: boolean;
  /** The ids of the user messages that arrived together with it. */
  leading?: string[];
  /** The digest of the last summary before it. */
  summary?: string;
  /** Set if the provider kept the history: the keys of the earlier turns that it had. */
  held?: string[];
}

/** A block as it was injected. Its sources are the messages it quotes, so it is erased with any of them. */
export interface RecordedBlock {
  text: string;
  tokens: number;
  sources: { id: string; seq: number }[];
  /** `excerpt` and `spans`, its places in the message, are left out where all of it was shown. */
  shown: (Pick<RecalledMessage, 'id' | 'score' | 'replacedBy' | 'explain'> & {
    excerpt?: string;
    spans?: readonly Span[];
  })[];
  conflicts: Conflict[];

  /** How many parts of the user's message stand ahead of it. Recorded, since callers move their cache marks. */
  partsAhead?: number;
  /** As it is used: the messages that it shows of shared scopes. The other fields tell only of the scope's own. */
  sharedMessages?: RecalledMessage[];
  /** As it is recorded: where those messages were cut out of `text`, and a digest of the whole. */
  shared?: { lines: SharedLine[]; digest: string };
}

export type RestoredBlock = Pick<RecordedBlock, 'text' | 'sharedMessages'>;

/** One line of a block that showed a shared scope's message, without its speaker or its words. */
export interface SharedLine {
  from: string;
  id: string;
  score: number;
  /** Where it goes in the recorded text. */
  at: number;
  /** The rest of its label. */
  notes: string;
  /** Places in the message, and the gap marks between them. */
  pieces: (string | [start: number, end: number])[];
}

/** How a chat's client behaves: some resend the history, and some send only the newest message. */
export interface SessionRecord {
  turns: number;
  sendsHistory: boolean;
  /** The key of its latest turn. */
  latest?: string;
}

export const TURN = 'chat-turn';
export const BLOCK = 'chat-block';
export const SESSION = 'chat-session';
export const REPLIES = 'chat-replies';
export const RESPONSE = 'chat-response';

const COUNT_DIGITS = 10;
/** How many other turns with the same words ("yes", with no session id) may have come since, for one to be found. */
const MOST_WITH_SAME_WORDS = 500;

function note(kind: string, key: string, value: unknown, sources: readonly number[] = []): NoteInput {
  return { kind, key, value: JSON.stringify(value), sources };
}

export function turnNote(record: TurnRecord): NoteInput {
  return note(TURN, record.key, { ...record, key: undefined });
}

export function blockNote(key: string, block: RecordedBlock): NoteInput {
  const seqs = block.sources.map((source) => source.seq);
  return note(BLOCK, key, block, seqs);
}

export function sessionNote(sessionId: string, session: SessionRecord): NoteInput {
  return note(SESSION, digest(sessionId), session);
}

export function repliesNote(messageId: string, replyIds: readonly string[]): NoteInput {
  return note(REPLIES, digest(messageId), replyIds);
}

export function responseNote(responseId: string, turnKey: string): NoteInput {
  return note(RESPONSE, digest(responseId), turnKey);
}

/** `sameWords` are the records with the same words, newest first. */
export function nextKey(words: string, sameWords: readonly TurnRecord[]): string {
  const last = Number(sameWords[0]?.key.slice(-COUNT_DIGITS) ?? 0);
  return `${words}:${String(last + 1).padStart(COUNT_DIGITS, '0')}`;
}

export function toTurnRecord({ key, value }: { key: string; value: string }): TurnRecord {
  return { ...(JSON.parse(value) as TurnRecord), key };
}

/** For each turn, the records with the same words, newest first. */
export async function readSameWords({ store }: ReadTransaction, turns: readonly Turn[]): Promise<TurnRecord[][]> {
  const wordsOf = ({ words, wordsWithBlock }: Turn): string[] => (wordsWithBlock ? [words, wordsWithBlock] : [words]);
  const groups = [...Map.groupBy(turns.flatMap(wordsOf), (words) => words)];
  const found = await store.noteRanges(
    groups.map(([words, { length }]) => ({
      kind: TURN,
      from: `${words}:`,
      to: `${words};`,
      order: 'desc',
      limit: length + MOST_WITH_SAME_WORDS,
    })),
  );
  const byWords = new Map(groups.map(([words], index) => [words, found[index]?.map(toTurnRecord)]));
  return turns.map((turn) => wordsOf(turn).flatMap((words) => byWords.get(words) ?? []));
}

export async function readTurn({ store }: ReadTransaction, key: string): Promise<TurnRecord | undefined> {
  return (await store.notes(TURN, [key])).map(toTurnRecord)[0];
}

/** In the order of `keys`. */
export async function readTurns({ store }: ReadTransaction, keys: readonly string[]): Promise<TurnRecord[]> {
  const notes = keys.length > 0 ? await store.notes(TURN, keys) : [];
  const byKey = new Map(notes.map((found) => [found.key, toTurnRecord(found)]));
  return keys.flatMap((key) => byKey.get(key) ?? []);
}

export async function readBlocks(
  { store }: ReadTransaction,
  records: readonly TurnRecord[],
): Promise<Map<string, RecordedBlock>> {
  const keys = records.filter((record) => record.hasBlock).map((record) => record.key);
  const notes = keys.length > 0 ? await store.notes(BLOCK, [...new Set(keys)]) : [];
  return new Map(notes.map(({ key, value }) => [key, JSON.parse(value) as RecordedBlock]));
}

async function readValue<Value>({ store }: ReadTransaction, kind: string, name: string): Promise<Value | undefined> {
  const [found] = await store.notes(kind, [digest(name)]);
  return found && (JSON.parse(found.value) as Value);
}

export async function readSession(tx: ReadTransaction, sessionId: string): Promise<SessionRecord> {
  return (await readValue<SessionRecord>(tx, SESSION, sessionId)) ?? { turns: 0, sendsHistory: false };
}

/** The key of the turn that a provider's response answered. */
export function readResponseTurn(tx: ReadTransaction, responseId: string): Promise<string | undefined> {
  return readValue<string>(tx, RESPONSE, responseId);
}

/** The ids of the replies to a user message, whichever of its edits they answered. */
export async function readReplyIds(tx: ReadTransaction, messageId: string): Promise<string[]> {
  return (await readValue<string[]>(tx, REPLIES, messageId)) ?? [];
}
