import { overlap, type Span } from '../base/spans.ts';
import type { HeldBack } from '../base/types/recall.ts';
import type { Admitted, Material } from './door.ts';

/** What the door kept back of these messages. It gives places and no words, since some of them are withdrawn. */
export function heldBackOf({ messages }: Material, seqs: readonly number[]): HeldBack[] {
  return seqs.flatMap((seq) => {
    const message = messages.get(seq);
    if (!message) return [];
    const { row, withheld, from } = message;
    const distinct = withheld.filter((span, at) => withheld.findIndex((other) => overlap(other, span)) === at);
    return distinct.map(({ start, end }) => ({
      messageId: row.id,
      start,
      end,
      reason: reasonFor(message, { start, end }),
      ...(from && { from: from.label }),
    }));
  });
}

function reasonFor({ row, statements }: Admitted, span: Span): HeldBack['reason'] {
  const statement = statements.find((each) => overlap(each, span));
  if (statement && statement.status !== 'holds') return statement.status;
  // Of a reply that holds, only what gives a private statement away is kept back.
  if (statement?.isPrivate || row.role === 'assistant') return 'private';
  return statement ? 'replaced' : 'borrowed';
}
