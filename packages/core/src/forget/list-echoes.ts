import type { Echo } from '../base/types/scope.ts';
import { findRepeats } from '../echoes/find-echoes.ts';
import { findAll } from '../store/find-ids.ts';
import { eachRow } from '../store/read-rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { findStatement } from '../write/update-statement.ts';

/** Messages by their ids, or one statement by its id. */
export type EchoSource = string[] | { statement: string };

export async function listEchoes(context: ScopeContext, source: EchoSource): Promise<Echo[]> {
  const { seqs, parts } = await context.read(async (tx) => {
    if (Array.isArray(source)) return { seqs: await findAll(tx, source, 'listed') };
    const { row, places } = await findStatement(tx, source.statement);
    return { seqs: [row.seq], parts: places };
  });
  const found = await findRepeats(context, seqs, parts);
  const inOrder = [...found.keys()].sort((a, b) => a - b);
  const echoes: Echo[] = [];
  for await (const { id, seq, content } of eachRow(context, inOrder)) {
    const repeats = found.get(seq) ?? [];
    echoes.push({
      messageId: id,
      matched: [...new Set(repeats.flatMap(({ words }) => words.map(({ start, end }) => content.slice(start, end))))],
      isSure: repeats.some(({ isSure }) => isSure),
    });
  }
  return echoes;
}
