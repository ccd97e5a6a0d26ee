import { DAY_MS } from '../../base/calendar.ts';
import { overlap, type Span } from '../../base/spans.ts';
import { substanceOf } from '../../echoes/tells.ts';
import { PRIVATE_SUBJECTS } from '../../statements/classifier/kinds.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { cosine, isEnglish, type Meaning, meaningOf } from '../../text/meaning.ts';
import { sentencesOf } from '../../text/sentences.ts';
import { isTopical } from '../../text/topical.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { type Word, wordsOf } from '../../text/words.ts';
import { findMentions, type Reference, termOf } from './mentions.ts';
import { isEarlierOfSameSpeaker } from './turns-before.ts';

/** A thing is often named in other words than it was told in, and the index cannot find those. So many are read for them. */
const RECENT_MESSAGES = 300;
/** In characters. A shorter message is one story. Of a longer one only a statement can be named in other words. */
export const ONE_STORY = 500;
/** The cosines at which two words start to count as one, and count fully: "pay" and "salary" lie between. */
const ALIKE = { from: 0.3, to: 0.8 };
/** What is added for being on the request's subject, for being something that a person would want forgotten, and for being fresh in their mind. */
const BONUS = { subject: 0.2, privateSubject: 0.5, statement: 0.15, secret: 0.1, recent: 0.15 };
const RECENT_MS = 7 * DAY_MS;
const LEAST_SCORE = 0.45;
const ALL_THE_WORDS = 0.9;
const NEARLY_THE_BEST = 0.85;

export interface Named {
  row: MessageRow;
  /** The stories or sentences that are meant. */
  parts: Span[];
}

/** What the speaker said before that these words of a request name, by sharing them or their meaning or subject. Best first. */
export async function findNamed(
  tx: ReadTransaction,
  request: Reference,
  words: readonly Word[],
  subjects: number,
): Promise<Named[]> {
  const { row: own } = request;
  const vectors = await loadWordVectors();
  const knowsWords = isEnglish(wordsOf(own.content, request.start, request.end), vectors);
  const meanings = new Map<Word['spelling'], Meaning | undefined>();
  const meaningOfWord = (word: Word): Meaning | undefined => {
    if (!meanings.has(word.spelling)) meanings.set(word.spelling, meaningOf([word], vectors));
    return meanings.get(word.spelling);
  };
  const likeness = (word: Word, other: Word): number => {
    if (other.terms.includes(termOf(word))) return 1;
    const [a, b] = knowsWords ? [meaningOfWord(word), meaningOfWord(other)] : [];
    return a && b ? Math.min(1, Math.max(0, (cosine(a, b) - ALIKE.from) / (ALIKE.to - ALIKE.from))) : 0;
  };
  const weights = words.map((word) => (knowsWords ? substanceOf(word, vectors) : 1));
  // The telling words count, however many others the request has. One weak word, such as "part", is too little.
  const enough = Math.max(
    1,
    weights
      .toSorted((a, b) => b - a)
      .slice(0, 2)
      .reduce((sum, weight) => sum + weight),
  );

  /** `hasWords` if it holds the request's own words, or nearly, whatever else speaks for it. */
  function judge(row: MessageRow, part: Span): { score: number; hasWords: boolean } {
    const said = wordsOf(row.content, part.start, part.end).filter(isTopical);
    const held = words.reduce(
      (sum, word, at) => sum + (weights[at] as number) * Math.max(0, ...said.map((other) => likeness(word, other))),
      0,
    );
    const statements = readStatements(row).statements.filter((each) => overlap(each, part));
    if (statements.some(({ kind }) => kind === 'forget')) return { score: 0, hasWords: false };
    const shared = statements.reduce((all, each) => all | each.subjects, 0) & subjects;
    const isSecret = statements.some(({ isPrivate }) => isPrivate);
    const score =
      Math.min(1, held / enough) +
      (isSecret && shared & PRIVATE_SUBJECTS ? BONUS.privateSubject : shared ? BONUS.subject : 0) +
      BONUS.statement * Math.max(0, ...statements.map(({ lasting }) => lasting)) +
      (isSecret ? BONUS.secret : 0) +
      (own.createdAt - row.createdAt <= RECENT_MS ? BONUS.recent : 0);
    return { score, hasWords: held >= ALL_THE_WORDS * enough };
  }

  const { rows: mentioning } = await findMentions(tx, request, words);
  const recent = await tx.store.page({ filter: { role: 'user' }, order: 'desc', after: own, limit: RECENT_MESSAGES });
  const others = recent.filter(
    (row) =>
      row.statements !== '' && isEarlierOfSameSpeaker(row, own) && !mentioning.some(({ seq }) => seq === row.seq),
  );
  const scored = [...mentioning, ...others].flatMap((row) => {
    const long = mentioning.includes(row) ? () => sentencesOf(row.content) : () => readStatements(row).statements;
    const parts: Span[] = row.content.length <= ONE_STORY ? [{ start: 0, end: row.content.length }] : long();
    return parts.map((part) => ({ row, part, ...judge(row, part) }));
  });
  const { stating = [], idle = [] } = Object.groupBy(scored, ({ row }) => (row.statements === '' ? 'idle' : 'stating'));
  const least = stating.reduce((most, { score }) => Math.max(most, NEARLY_THE_BEST * score), LEAST_SCORE);
  const stated = stating.filter(({ score, hasWords }) => hasWords || score >= least).sort((a, b) => b.score - a.score);
  // Small talk on the same subject is meant only if it has all the words, and there are several or nothing else has.
  const mentioned = stated.length === 0 || words.length > 1 ? idle.filter(({ hasWords }) => hasWords) : [];
  const meant = Map.groupBy([...stated, ...mentioned], ({ row }) => row);
  return [...meant].map(([row, found]) => ({ row, parts: found.map(({ part }) => part) }));
}
