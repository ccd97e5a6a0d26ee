import type { Span } from '../../base/spans.ts';
import { overlap } from '../../base/spans.ts';
import { readChanges } from '../../changes/read.ts';
import { similarMessages } from '../../search/similar.ts';
import { statableClauses } from '../../statements/classifier/classify.ts';
import { readStatements, type StatementSpan } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { difference, type Essence, essenceOf } from '../../text/essence.ts';

interface Said {
  row: MessageRow;
  essence: Essence;
  date: number | undefined;
}

/** A restatement shares nearly every word, so it is among the best few matches or not there. */
const SIMILAR_MESSAGES = 8;
/** Bounds the comparisons for one statement in a huge call. */
const LATEST_PER_KEY = 48;
/** Of a longer message, or the assistant's, only the statements count as said: reading again is the gate's main cost. */
const LONGEST_READ_WHOLE = 2000;

function saidIn(row: MessageRow, span: Span, statements: readonly StatementSpan[]): Said {
  const date = statements.find((statement) => overlap(statement, span))?.date;
  return { row, essence: essenceOf(row.content, span), date };
}

/** The same words are another fact from another speaker, in another project, or about another day. */
function isComparable(earlier: Said, later: Said): boolean {
  const [a, b] = [earlier.row, later.row];
  const isSameSpeaker = b.role === 'assistant' || (a.role === 'user' && a.name === b.name);
  const isSameDay = earlier.date === undefined || later.date === undefined || earlier.date === later.date;
  return isSameSpeaker && isSameDay && a.project === b.project && a.createdAt <= b.createdAt;
}

/** The current statements that new ones are compared with. */
export class KnownStatements {
  readonly #byKey = new Map<number | string, Said[]>();

  /** Starts from the stored messages that are most like these quotes. */
  static async similarTo(tx: ReadTransaction, quotes: readonly string[]): Promise<KnownStatements> {
    const known = new KnownStatements();
    if (tx.state.messages === 0 || quotes.length === 0) return known;
    const seqs = [...new Set((await similarMessages(tx, [...new Set(quotes)], SIMILAR_MESSAGES)).flat())];
    if (seqs.length === 0) return known;
    const rows = await tx.store.messagesBySeq(seqs);
    // Saying again what has since been replaced or disputed is news.
    const outdated = Map.groupBy(
      (await readChanges(tx, seqs)).map(({ earlier }) => earlier),
      ({ seq }) => seq,
    );
    for (const row of rows.sort((a, b) => a.seq - b.seq)) known.add(row, outdated.get(row.seq));
    return known;
  }

  add(row: MessageRow, outdated: readonly Span[] = []): void {
    const { spans } = readStatements(row);
    const isReadWhole = row.role === 'user' && row.content.length <= LONGEST_READ_WHOLE && row.labels === '';
    for (const span of isReadWhole ? statableClauses(row) : spans) {
      if (outdated.some((other) => overlap(other, span))) continue;
      const said = saidIn(row, span, spans);
      for (const key of keysOf(said.essence)) {
        const others = this.#byKey.get(key);
        if (others === undefined) this.#byKey.set(key, [said]);
        else others.push(said);
      }
    }
  }

  /** For each span, from 0 (said before) to 1. Messages with a seq below `fromSeq` do not count. */
  noveltyOf(row: MessageRow, spans: readonly Span[], fromSeq: number): number[] {
    const statements = readStatements(row).spans;
    return spans.map((span) => {
      const said = saidIn(row, span, statements);
      const rarest = keysOf(said.essence)
        .flatMap((key) => (this.#byKey.has(key) ? [this.#byKey.get(key) ?? []] : []))
        .sort((a, b) => a.length - b.length);
      const differences = rarest
        .slice(0, 2)
        .flatMap((others) => others.slice(-LATEST_PER_KEY))
        .filter((other) => other.row.seq >= fromSeq && isComparable(other, said))
        .map((other) => difference(other.essence, said.essence));
      return Math.min(1, ...differences);
    });
  }
}

function keysOf({ stems, values }: Essence): (number | string)[] {
  return values === '' ? [...stems] : [values, ...stems];
}
