import type { RememberResult } from '../base/types/remember.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { cleanDrafts } from '../write/prepare.ts';
import { type AlsoWrite, type RememberRequest, storeDrafts } from '../write/remember.ts';

export async function remember(
  context: ScopeContext,
  { drafts, policy }: RememberRequest,
  alsoWrite?: AlsoWrite,
): Promise<RememberResult> {
  const { redactSecrets, extractor } = context.settings;
  const rules = { ...policy, now: Date.now() };
  const warnings = cleanDrafts(drafts, redactSecrets);
  if (extractor) {
    // Loaded late, since most memories have none.
    const { labelDrafts } = await import('../extractor/label-drafts.ts');
    warnings.push(...(await labelDrafts(context, extractor, drafts, rules)));
  }
  const result = await storeDrafts(context, drafts, rules, alsoWrite);
  return { ...result, warnings: [...warnings, ...result.warnings] };
}
