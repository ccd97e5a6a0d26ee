import { pauseIfDue } from '../../base/pacer.ts';
import { rarity } from '../../search/bm25.ts';
import { holdersOf } from '../../search/holders.ts';
import { readPostings } from '../../search/read.ts';
import { eachRow } from '../../store/read-rows.ts';
import type { MessageRow, Position } from '../../store/rows.ts';
import type { ScopeContext } from '../../store/scope-context.ts';
import { wholeReadingOf } from '../../text/message-reading.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { repeats, type Suspicion } from './repeats.ts';
import { type KeyWord, type Tell, tellsIn } from './tells.ts';

/** Bounds the postings held in memory while much is forgotten. */
const TELLS_AT_ONCE = 500;
/** In messages. A tool call may come between a message and its answer. */
const ANSWERED_WITHIN = 3;

interface PlacedTell extends Tell, Position {
  sessionId: string;
  isBystander: boolean;
}

/** Who holds one term, apart from the messages that are being forgotten. */
interface Holders {
  users: number;
  rarity: number;
  replies: number[];
}

interface Search {
  doomed: ReadonlySet<number>;
  /** The replies that had a doomed message in their prompt, or a reply that did. */
  given: ReadonlySet<number>;
  echoes: Set<number>;
}

/** The seqs of the assistant's other messages that repeat what is distinctive in these. `given` is as in `Search`. */
export async function findEchoes(
  context: ScopeContext,
  seqs: readonly number[],
  given: readonly number[],
): Promise<number[]> {
  const vectors = await loadWordVectors();
  const search: Search = { doomed: new Set(seqs), given: new Set(given), echoes: new Set() };
  const holdsUser = (await context.read(({ store }) => store.seqsWhere({ seqs, role: 'user' }))).length > 0;
  let tells: PlacedTell[] = [];
  for await (const row of eachRow(context, seqs)) {
    const { seq, createdAt, sessionId } = row;
    const isBystander = holdsUser && row.role === 'assistant';
    for (const sentence of wholeReadingOf(row)) {
      for (const tell of tellsIn(sentence, vectors)) tells.push({ ...tell, seq, createdAt, sessionId, isBystander });
      if (tells.length < TELLS_AT_ONCE) continue;
      await addEchoes(context, tells, search);
      tells = [];
    }
  }
  await addEchoes(context, tells, search);
  return [...search.echoes];
}

async function addEchoes(
  context: ScopeContext,
  tells: readonly PlacedTell[],
  { doomed, given, echoes }: Search,
): Promise<void> {
  const holders = await readHolders(context, tells, doomed);
  const holdersOfWord = ({ term }: KeyWord): Holders => holders.get(term) as Holders;

  // Only a reply that holds the point of a clause can repeat it.
  const suspects = new Map<number, Set<PlacedTell>>();
  for (const tell of tells) {
    for (const seq of tell.point.flatMap((word) => holdersOfWord(word).replies)) {
      if (!echoes.has(seq)) suspects.set(seq, (suspects.get(seq) ?? new Set()).add(tell));
    }
    await pauseIfDue();
  }

  const suspicionOf = (reply: MessageRow, tell: PlacedTell): Suspicion => ({
    tell,
    isAnswer: reply.sessionId === tell.sessionId && Math.abs(reply.seq - tell.seq) <= ANSWERED_WITHIN,
    wasGiven: given.has(reply.seq),
    isBystander: tell.isBystander,
    followsInChat: reply.sessionId === tell.sessionId && tell.sessionId !== '' && reply.seq > tell.seq,
    usageOf(word) {
      const { users, rarity, replies } = holdersOfWord(word);
      return { rarity, otherMentions: users, wasOffered: replies.some((seq) => seq < tell.seq) };
    },
  });
  for await (const reply of eachRow(context, suspects.keys())) {
    const earlier = [...(suspects.get(reply.seq) ?? [])].filter((tell) => mayRepeat(reply, tell));
    const suspicions = earlier.map((tell) => suspicionOf(reply, tell));
    if (suspicions.length > 0 && (await repeatsAny(reply, suspicions))) echoes.add(reply.seq);
  }
}

async function repeatsAny(reply: MessageRow, suspicions: readonly Suspicion[]): Promise<boolean> {
  for (const sentence of wholeReadingOf(reply)) {
    if (suspicions.some((suspicion) => repeats(sentence, suspicion))) return true;
    await pauseIfDue();
  }
  return false;
}

/** Imports can have the dates or the order of arrival wrong, so either will do. A code counts wherever it stands. */
function mayRepeat(reply: MessageRow, tell: PlacedTell): boolean {
  const isLater = reply.seq > tell.seq || reply.createdAt >= tell.createdAt;
  return isLater || tell.point.some(({ kind }) => kind === 'code');
}

async function readHolders(
  context: ScopeContext,
  tells: readonly Tell[],
  doomed: ReadonlySet<number>,
): Promise<Map<number, Holders>> {
  const terms = [...new Set(tells.flatMap(({ words }) => words.map(({ term }) => term)))];
  const { postings, index } = await context.read(async (tx) => ({
    postings: await readPostings(tx, terms),
    index: tx.state.index,
  }));
  const kept = (seqs: Set<number>): number[] => [...seqs].filter((seq) => !doomed.has(seq));
  const holders = new Map<number, Holders>();
  for (const [term, entries] of postings) {
    // Replies are left out of the count, or a fact would look less distinctive each time it was repeated.
    const users = kept(holdersOf(entries, 'user')).length;
    holders.set(term, { users, rarity: rarity(users, index), replies: kept(holdersOf(entries, 'assistant')) });
    await pauseIfDue();
  }
  return holders;
}
