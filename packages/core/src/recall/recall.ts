import type { Warning } from '../base/types/messages.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { nothingRecalled } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { assemble } from './assemble.ts';
import { explainQuery } from './explain.ts';
import { type Gathered, gather } from './gather.ts';
import { embedQuery, type Probe } from './models/meaning.ts';
import { rescore } from './models/rescore.ts';
import { shortlist } from './packing/shortlist.ts';
import { parseQuery } from './query/query.ts';
import { gatherWithShared } from './shared.ts';

/** The embedder is called before each scope's one transaction, and the scorer after them. */
export async function recall(
  context: ScopeContext,
  text: string,
  request: RecallRequest,
  narrow: (gathered: Gathered) => Gathered = (gathered) => gathered,
): Promise<RecallResult> {
  const { signal } = request;
  const { embedder, scorer, modelTimeout } = context.settings;
  const warnings: Warning[] = [];
  signal?.throwIfAborted();
  const query = await parseQuery(text, request);
  const explained = (result: RecallResult, gathered?: Gathered): RecallResult =>
    request.explain ? { ...result, explain: explainQuery(text, query, request, gathered) } : result;
  if (request.strict && query.isSmallTalk) return explained(nothingRecalled());

  let probe: Probe | undefined;
  if (embedder && /\S/.test(text)) {
    const embedded = await embedQuery(context, embedder, text, signal);
    if (typeof embedded === 'function') probe = embedded;
    else warnings.push(embedded);
  }

  const gathered = await gatherWithShared(context, query, request, (scope, narrowed) => {
    const models = { probe: probe && ((tx: ReadTransaction) => probe(tx, scope)), willRescore: scorer !== undefined };
    return scope.read((tx) => gather(tx, query, narrowed, models));
  });
  signal?.throwIfAborted();
  if (query.wasShortened || gathered.droppedTerms) {
    const message = 'The query is long, so only its most telling words were searched for.';
    warnings.push({ code: 'QUERY_SHORTENED', message });
  }
  if (gathered.unembedded > 0) {
    const message = `${gathered.unembedded} messages have no vector, and are found by their words alone. Run backfill().`;
    warnings.push({ code: 'VECTORS_INCOMPLETE', message });
  }

  if (scorer && gathered.ranked.length > 0) {
    const rescored = await rescore(gathered.ranked, gathered.material, {
      scorer,
      query: text,
      timeout: modelTimeout,
      signal,
    });
    if (Array.isArray(rescored)) {
      gathered.ranked = rescored;
      gathered.best = rescored[0]?.candidate.outline.seq;
      // The scorer's blend is on a scale of its own.
      gathered.size = { ...gathered.size, leastDensity: Number.NEGATIVE_INFINITY };
    } else warnings.push(rescored);
    // The wider pool was for the scorer alone.
    gathered.ranked = shortlist(gathered.ranked, gathered.size, gathered.best);
  }

  const result = await assemble(narrow(gathered), request);
  return explained({ ...result, warnings: [...warnings, ...result.warnings] }, gathered);
}
