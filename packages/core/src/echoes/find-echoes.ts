import { isPauseDue, pause, pauseIfDue } from '../base/pacer.ts';
import { overlap, type Span } from '../base/spans.ts';
import type { Role } from '../base/types/messages.ts';
import { rarity } from '../search/bm25.ts';
import { holdersOf } from '../search/holders.ts';
import { Analysis } from '../search/layout.ts';
import { readPostings } from '../search/read.ts';
import { isCredential } from '../statements/classifier/kinds.ts';
import { readStatements } from '../statements/stored.ts';
import { eachRow, type Reading } from '../store/read-rows.ts';
import { comparePositions, type MessageRow, type Position } from '../store/rows.ts';
import { wholeReadingOf } from '../text/message-reading.ts';
import { readSentences } from '../text/reading.ts';
import { loadWordVectors } from '../text/word-vectors/word-vectors.ts';
import { couldHaveKnown, repeats, type Suspicion } from './repeats.ts';
import { repliesGiven } from './replies.ts';
import { type KeyWord, openingsIn, type Tell, tellsIn, wordsShared } from './tells.ts';

/** Bounds the postings held in memory while much is forgotten. */
const TELLS_AT_ONCE = 500;
/** In messages. A tool call may come between a message and its answer. */
const ANSWERED_WITHIN = 3;
/** Bounds the comparisons for one sentence of a reply. */
const TELLS_OF_ONE_POINT = 100;

/** By the seq of a reply, its sentences that repeat something. */
export type Echoes = Map<number, Span[]>;

/** One such sentence, and what shows it. */
interface Repeat extends Span {
  words: Span[];
  /** More speaks for it than a code or a rare name. */
  isSure: boolean;
}

interface PlacedTell extends Tell, Position {
  sessionId: string;
  isBystander: boolean;
  isPrivate: boolean;
}

/** Who holds one term, apart from the messages whose echoes are sought. */
interface Holders {
  users: number;
  rarity: number;
  replies: number[];
}

interface Search {
  reader: Reading;
  sources: ReadonlySet<number>;
  /** The replies that had a source in their prompt, or a reply that did. Read when first needed. */
  given?: ReadonlySet<number>;
  echoes: Map<number, Repeat[]>;
}

/**
 * What the assistant's other messages repeat of these, or of just these `parts` of one. Only a reply that could have
 * known it counts: a later one in its chat, one that was given it, or one that holds a code or a rare name of it.
 */
export const findEchoes: (reader: Reading, seqs: readonly number[], parts?: readonly Span[]) => Promise<Echoes> =
  findRepeats;

/** The same, with the grounds for each. */
export async function findRepeats(
  reader: Reading,
  seqs: readonly number[],
  parts?: readonly Span[],
): Promise<Search['echoes']> {
  const vectors = await loadWordVectors();
  const search: Search = { reader, sources: new Set(seqs), echoes: new Map() };
  const holdsUser =
    seqs.length > 1 && (await reader.read(({ store }) => store.seqsWhere({ seqs, role: 'user' }))).length > 0;
  const tells = new Map<string, PlacedTell>();
  for await (const row of eachRow(reader, seqs)) {
    const { seq, createdAt, sessionId } = row;
    const isBystander = holdsUser && row.role === 'assistant';
    const secrets =
      row.role === 'user'
        ? readStatements(row).statements.filter((each) => each.isPrivate && !isCredential(each.subjects))
        : [];
    for (const sentence of wholeReadingOf(row)) {
      const isPrivate = secrets.some((secret) => overlap(secret, sentence));
      for (const tell of tellsIn(sentence, vectors, parts)) {
        const wording = `${seq} ${tell.mood} ${tell.words.map(({ term }) => term)}`;
        tells.set(wording, {
          ...tell,
          point: isPrivate ? tell.words : tell.point,
          seq,
          createdAt,
          sessionId,
          isBystander,
          isPrivate,
        });
      }
      if (tells.size < TELLS_AT_ONCE) continue;
      await addEchoes(search, [...tells.values()]);
      tells.clear();
    }
  }
  await addEchoes(search, [...tells.values()]);
  return search.echoes;
}

async function addEchoes(search: Search, tells: readonly PlacedTell[]): Promise<void> {
  const suspects = await findSuspects(search, tells);
  if (suspects.size === 0) return;
  const holders = await readHolders(
    search,
    [...new Set([...suspects.values()].flatMap((own) => [...own]))].flatMap(({ words }) => words),
  );
  const suspicionOf = (reply: MessageRow, tell: PlacedTell): Suspicion => ({
    tell,
    isAnswer: reply.sessionId === tell.sessionId && Math.abs(reply.seq - tell.seq) <= ANSWERED_WITHIN,
    wasGiven: search.given?.has(reply.seq) ?? false,
    isBystander: tell.isBystander,
    isPrivate: tell.isPrivate,
    sharesChat: reply.sessionId === tell.sessionId,
    followsInChat: reply.sessionId === tell.sessionId && tell.sessionId !== '',
    usageOf({ term }) {
      const { users, rarity, replies } = holders(term);
      return { rarity, otherMentions: users, wasOffered: replies.some((seq) => seq < tell.seq) };
    },
  });
  for await (const reply of eachRow(search.reader, suspects.keys())) {
    const earlier = [...(suspects.get(reply.seq) ?? [])].filter((tell) => comparePositions(tell, reply) < 0);
    const found = await repeatedIn(
      reply,
      earlier.map((tell) => suspicionOf(reply, tell)),
    );
    if (found.length > 0) search.echoes.set(reply.seq, [...(search.echoes.get(reply.seq) ?? []), ...found]);
  }
}

/** The replies that hold the point of a clause and could have known it, with those clauses. */
async function findSuspects(search: Search, tells: readonly PlacedTell[]): Promise<Map<number, Set<PlacedTell>>> {
  const { reader, sources } = search;
  const suspects = new Map<number, Set<PlacedTell>>();
  const holders = await readHolders(
    search,
    tells.flatMap(({ point }) => point),
  );
  if (tells.every(({ point }) => point.every(({ term }) => holders(term).replies.length === 0))) return suspects;

  search.given ??= new Set(await reader.read((tx) => repliesGiven(tx, [...sources], { onward: true })));
  for (const [sessionId, ofChat] of Map.groupBy(tells, (tell) => tell.sessionId)) {
    const inChat = new Set(await reader.read(({ store }) => store.seqsWhere({ sessionId })));
    for (const tell of ofChat) {
      for (const { term, kind } of tell.point) {
        const isTelltale = kind === 'code' || kind === 'rare name' || tell.isPrivate;
        for (const seq of holders(term).replies) {
          if (isTelltale || inChat.has(seq) || search.given.has(seq))
            suspects.set(seq, (suspects.get(seq) ?? new Set()).add(tell));
        }
      }
      await pauseIfDue();
    }
  }
  return suspects;
}

async function repeatedIn(reply: MessageRow, suspicions: readonly Suspicion[]): Promise<Repeat[]> {
  const byPoint = Map.groupBy(
    suspicions.flatMap((suspicion) =>
      suspicion.tell.point.flatMap(({ term, opening }) => [term, opening].map((key) => ({ key, suspicion }))),
    ),
    ({ key }) => key,
  );
  const found: Repeat[] = [];
  const analysis = new Analysis(reply.analysis);
  // The index knows each sentence's terms, so only those that hold a point are read.
  for (let at = 0, term = 0; at < analysis.sentences && suspicions.length > 0; at++) {
    const span = analysis.span(at);
    const keys = new Set<number | string>(openingsIn(reply.content.slice(span.start, span.end)));
    for (const last = term + analysis.termCount(at); term < last; term++) keys.add(analysis.term(term));
    const met = [...keys].flatMap((key) => byPoint.get(key)?.slice(-TELLS_OF_ONE_POINT) ?? []);
    const [sentence] = met.length > 0 ? readSentences(reply.content, { spans: [span], borrowings: [] }) : [];
    const borneOut = met.map(({ suspicion }) => suspicion).filter((each) => sentence && repeats(sentence, each));
    if (sentence && borneOut.length > 0) {
      const words = borneOut.flatMap(({ tell }) => wordsShared(sentence, tell));
      found.push({ ...span, words, isSure: borneOut.some((each) => couldHaveKnown(sentence, each)) });
    }
    if (isPauseDue()) await pause();
  }
  return found;
}

async function readHolders({ reader, sources }: Search, words: readonly KeyWord[]): Promise<(term: number) => Holders> {
  const terms = [...new Set(words.map(({ term }) => term))];
  const { postings, index } = await reader.read(async (tx) => ({
    postings: await readPostings(tx, terms),
    index: tx.state.index,
  }));
  const known = new Map<number, Holders>();
  return (term) => {
    let holders = known.get(term);
    if (!holders) {
      const entries = postings.get(term) ?? new Uint8Array();
      const kept = (role: Role): number[] => [...holdersOf(entries, role)].filter((seq) => !sources.has(seq));
      // Replies are left out of the count, or a fact would look less distinctive each time it was repeated.
      const users = kept('user').length;
      holders = { users, rarity: rarity(users, index), replies: kept('assistant') };
      known.set(term, holders);
    }
    return holders;
  };
}
