import type { BackfillOptions, BackfillResult } from '../base/types/scope.ts';
import { backfillVectors } from '../search/embeddings/backfill.ts';
import type { ScopeContext } from '../store/scope-context.ts';

export async function backfill(context: ScopeContext, options: BackfillOptions): Promise<BackfillResult> {
  if (!options.extract) return backfillVectors(context, options);
  const { backfillLabels } = await import('../extractor/backfill.ts');
  return { embedded: 0, ...(await backfillLabels(context, options)) };
}
