import { digest } from '../base/digest.ts';
import type { Span } from '../base/spans.ts';
import type { Conflict, RecalledMessage } from '../base/types/recall.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { TableRows, Tables } from '../store/tables.ts';
import type { Turn } from './turns.ts';

/**
 * What is known of one turn. It holds ids and digests but no words, so it outlives a forget:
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

/** A block as it was injected. It is erased with any of the messages that it quotes. */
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

/** How a chat's client behaves: some resend the history, and some send only the newest message. `latest` is a turn's key. */
export type SessionRecord = Tables['chats'];

const COUNT_DIGITS = 10;
/** How many other turns with the same words ("yes", with no session id) may have come since, for one to be found. */
const MOST_WITH_SAME_WORDS = 500;

export function turnRow({ key, ...record }: TurnRecord): Tables['turns'] {
  return { turn: key, at: record.at, record };
}

export function blockRows(turn: string, block: RecordedBlock): TableRows {
  return { turnBlocks: [{ turn, block }], turnSources: block.sources.map(({ seq }) => ({ seq, turn })) };
}

/** `sameWords` are the records with the same words, newest first. */
export function nextKey(words: string, sameWords: readonly TurnRecord[]): string {
  const last = Number(sameWords[0]?.key.slice(-COUNT_DIGITS) ?? 0);
  return `${words}:${String(last + 1).padStart(COUNT_DIGITS, '0')}`;
}

export const isFirstWithItsWords = ({ key }: TurnRecord): boolean => Number(key.slice(-COUNT_DIGITS)) === 1;

function toTurnRecord({ turn, record }: Tables['turns']): TurnRecord {
  return { ...(record as TurnRecord), key: turn };
}

/** For each turn, the records with the same words, newest first. */
export async function readSameWords({ store }: ReadTransaction, turns: readonly Turn[]): Promise<TurnRecord[][]> {
  const wordsOf = ({ words, wordsWithBlock }: Turn): string[] => (wordsWithBlock ? [words, wordsWithBlock] : [words]);
  const groups = [...Map.groupBy(turns.flatMap(wordsOf), (words) => words)];
  const found = await store.ranges(
    'turns',
    groups.map(([words, { length }]) => ({
      after: [`${words}:`],
      before: [`${words};`],
      order: 'desc',
      limit: length + MOST_WITH_SAME_WORDS,
    })),
  );
  const byWords = new Map(groups.map(([words], index) => [words, found[index]?.map(toTurnRecord)]));
  return turns.map((turn) => wordsOf(turn).flatMap((words) => byWords.get(words) ?? []));
}

export async function readTurn(tx: ReadTransaction, key: string): Promise<TurnRecord | undefined> {
  return (await readTurns(tx, [key]))[0];
}

/** In the order of `keys`. */
export async function readTurns({ store }: ReadTransaction, keys: readonly string[]): Promise<TurnRecord[]> {
  const byKey = new Map((await store.find('turns', ['turn'], keys)).map((row) => [row.turn, toTurnRecord(row)]));
  return keys.flatMap((key) => byKey.get(key) ?? []);
}

export async function readBlocks(
  { store }: ReadTransaction,
  records: readonly TurnRecord[],
): Promise<Map<string, RecordedBlock>> {
  const keys = records.filter((record) => record.hasBlock).map((record) => record.key);
  return new Map(
    (await store.find('turnBlocks', ['turn'], keys)).map(({ turn, block }) => [turn, block as RecordedBlock]),
  );
}

export async function readSession({ store }: ReadTransaction, sessionId: string): Promise<SessionRecord> {
  const chat = digest(sessionId);
  return (await store.find('chats', ['chat'], [chat]))[0] ?? { chat, turns: 0, sendsHistory: false, latest: '' };
}

/** The key of the turn that a provider's response answered. */
export async function readResponseTurn({ store }: ReadTransaction, responseId: string): Promise<string | undefined> {
  return (await store.find('responses', ['response'], [digest(responseId)]))[0]?.turn;
}

/** The ids of the replies to a user message, whichever of its edits they answered. */
export async function readReplyIds({ store }: ReadTransaction, messageId: string): Promise<string[]> {
  return (await store.find('replies', ['asked'], [digest(messageId)]))[0]?.ids ?? [];
}
