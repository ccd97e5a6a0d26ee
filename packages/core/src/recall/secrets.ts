import { overlap, type Span } from '../base/spans.ts';
import type { Material } from '../block/door.ts';
import type { KnownStatement } from '../changes/records.ts';
import { loadClassifier } from '../statements/classifier/load.ts';
import { readStatements } from '../statements/stored.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { Query } from './query/query.ts';
import { isOnSubject, mayCallForSecrets } from './subject.ts';

/** The most that are looked through, newest first, and the most that one turn is given. */
const [MOST_READ, MOST_CALLED_FOR] = [300, 4];

/** What a turn has to do with the scope's private statements. */
export interface Secrets {
  /** The turn's, as `subjectBits` gives them. */
  subjects: number;
  /** The messages that hold one on its subject, newest first. */
  calledFor: number[];
  /** For a turn that asks all that is known of the person, how many different ones there are. */
  count: number;
}

export const NO_SECRETS: Secrets = { subjects: 0, calledFor: [], count: 0 };

/** `seqs` are of the messages that hold any. Words cannot find these: an abortion is asked about as "counselling". */
export async function secretsFor(tx: ReadTransaction, query: Query, seqs: readonly number[]): Promise<Secrets> {
  if (seqs.length === 0) return NO_SECRETS;
  const { clauses, whole } = (await loadClassifier())({ content: query.question }, 'user');
  const subjects = (whole ? [whole] : clauses).reduce((all, each) => all | each.subjects, 0);
  const asksForAll = query.intent.categories.includes('personal');
  if (!asksForAll && !mayCallForSecrets(subjects)) return { ...NO_SECRETS, subjects };

  const rows = await tx.store.messagesBySeq(seqs.slice(-MOST_READ));
  const secrets = rows.flatMap((row) =>
    readStatements(row)
      .statements.filter(({ isPrivate, status }) => isPrivate && status !== 'withdrawn')
      .map((statement) => ({ ...statement, seq: row.seq })),
  );
  const { onSubject = [], others = [] } = Object.groupBy(secrets, (each) =>
    isOnSubject(each, subjects, query) ? 'onSubject' : 'others',
  );
  // A medicine must not be crowded out by later talk of the illness.
  onSubject.sort((a, b) => Number(b.kind === 'safety') - Number(a.kind === 'safety') || b.seq - a.seq);
  return {
    subjects,
    calledFor: [...new Set(onSubject.map(({ seq }) => seq))].slice(0, MOST_CALLED_FOR),
    count: asksForAll ? new Set(others.map(({ wording }) => wording)).size + Math.max(0, seqs.length - MOST_READ) : 0,
  };
}

/** The private statements that the door has let through and that are not `shown` yet, each with what it needs to be read. */
export function spansCalledFor(
  { messages }: Material,
  { calledFor }: Secrets,
  shown: ReadonlyMap<string, readonly Span[]>,
): (Span & { seq: number })[] {
  return calledFor.flatMap((seq) => {
    const message = messages.get(seq);
    const isDue = (each: KnownStatement): boolean =>
      each.isPrivate &&
      !message?.withheld.includes(each) &&
      !shown.get(message?.row.id ?? '')?.some((span) => overlap(span, each));
    return message?.statements.filter(isDue).map(({ alone }) => ({ ...alone, seq })) ?? [];
  });
}
