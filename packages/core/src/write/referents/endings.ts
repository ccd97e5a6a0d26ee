import { substanceOf } from '../../echoes/tells.ts';
import type { Kind } from '../../statements/classifier/kinds.ts';
import { readStatements, type StoredStatement } from '../../statements/stored.ts';
import { comparePositions, type MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { findMentions, namingWords } from './mentions.ts';

/** What can be met, called off or lifted. Any other end is only shown beside what it may end. */
const ENDABLE: ReadonlySet<Kind> = new Set(['appointment', 'task', 'state', 'instruction']);
const LEAST_SHARE = 0.6;
/** About that of one noun. */
const LEAST_SUBSTANCE = 0.8;

export interface Ending {
  row: MessageRow;
  statement: StoredStatement;
}

/** The plan, task, passing state or instruction that this statement says is over, if it names one plainly. */
export async function whatIsEnded(
  tx: ReadTransaction,
  own: MessageRow,
  ending: StoredStatement,
): Promise<Ending | undefined> {
  const reference = { row: own, start: ending.start, end: ending.end };
  const words = namingWords(reference, 'over');
  if (words.length === 0) return undefined;
  const [{ rows, shareIn, wordsIn }, vectors] = [await findMentions(tx, reference, words), await loadWordVectors()];
  const found = rows
    .filter((row) => row.project === own.project && !row.pinned)
    .flatMap((row) =>
      readStatements(row).statements.map((statement) => ({ row, statement, share: shareIn(row, statement) })),
    )
    .filter(({ row, statement, share }) => {
      const substance = wordsIn(row, statement).reduce((sum, word) => sum + substanceOf(word, vectors), 0);
      return share >= LEAST_SHARE && substance >= LEAST_SUBSTANCE;
    });
  // If the best match is of another kind, or is over already, that is what is meant all the same.
  const [best] = found.sort((a, b) => b.share - a.share || comparePositions(b.row, a.row));
  if (!best) return undefined;
  const { kind, status, until = Infinity, tellsEnd } = best.statement;
  // A job that is done does not call off an event ahead, though they share a word.
  const isOfItsKind =
    (kind === 'instruction') === (ending.kind === 'instruction' || ending.isAddress) &&
    !(kind === 'appointment' && ending.kind === 'task' && best.share < 1);
  return ENDABLE.has(kind) && isOfItsKind && status === 'holds' && !tellsEnd && until > own.createdAt
    ? best
    : undefined;
}
