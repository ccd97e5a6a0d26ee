import { overlap, type Span } from '../../base/spans.ts';
import { readChanges } from '../../changes/read.ts';
import { similarMessages } from '../../search/similar.ts';
import { readStatements, type StoredStatement } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { wordingOf } from '../../text/wording.ts';
import type { Analysed } from '../analysis/analyse.ts';

/** A restatement shares nearly every word, so it is among the best few matches or not there. */
const SIMILAR_MESSAGES = 8;
const LONGEST_CHATTER = 300;

const isChatter = (row: MessageRow): boolean => row.statements === '' && row.content.length <= LONGEST_CHATTER;
const wordingOfAll = ({ content }: MessageRow): number => wordingOf(content, { start: 0, end: content.length });

interface Said {
  row: MessageRow;
  date: number | undefined;
}

/** The same words are another fact from another speaker, in another project, or about another day. */
function isRepeat(earlier: Said, later: Said): boolean {
  const [a, b] = [earlier.row, later.row];
  const isSameSpeaker = b.role === 'assistant' || (a.role === 'user' && a.name === b.name);
  const isSameDay = earlier.date === undefined || later.date === undefined || earlier.date === later.date;
  return isSameSpeaker && isSameDay && a.project === b.project && a.createdAt <= b.createdAt;
}

/** The current statements that new ones are compared with. */
export class KnownStatements {
  readonly #byWording = new Map<number, Said[]>();

  /** Starts from the stored messages that are most like these quotes. */
  static async similarTo(tx: ReadTransaction, quotes: readonly string[]): Promise<KnownStatements> {
    const known = new KnownStatements();
    if (tx.state.messages === 0 || quotes.length === 0) return known;
    const seqs = [...new Set((await similarMessages(tx, [...new Set(quotes)], SIMILAR_MESSAGES)).flat())];
    if (seqs.length === 0) return known;
    // Saying again what has since been replaced, disputed or withdrawn is news.
    const outdated = Map.groupBy(await readChanges(tx, seqs), ({ earlierSeq }) => earlierSeq);
    for (const row of await tx.store.messagesBySeq(seqs)) {
      const holds = (statement: StoredStatement): boolean =>
        statement.status === 'holds' && !outdated.get(row.seq)?.some(({ earlier }) => overlap(earlier, statement));
      known.add(row, readStatements(row).statements.filter(holds));
    }
    return known;
  }

  /** A short message that states nothing is known as a whole. */
  add(row: MessageRow, statements: readonly StoredStatement[]): void {
    for (const { wording, date } of isChatter(row) ? [{ wording: wordingOfAll(row), date: undefined }] : statements) {
      const others = this.#byWording.get(wording) ?? [];
      others.push({ row, date });
      this.#byWording.set(wording, others);
    }
  }

  /** For each span, 0 if it was said before and otherwise 1. Messages with a seq below `fromSeq` do not count. */
  noveltyOf({ row, statements }: Analysed, spans: readonly Span[], fromSeq: number): number[] {
    return spans.map((span) => {
      const statement = statements.find((each) => overlap(each, span));
      const wording = statement?.wording ?? (isChatter(row) ? wordingOfAll(row) : wordingOf(row.content, span));
      const others = this.#byWording.get(wording) ?? [];
      return Number(
        !others.findLast((other) => other.row.seq >= fromSeq && isRepeat(other, { row, date: statement?.date })),
      );
    });
  }
}
