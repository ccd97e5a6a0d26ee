import { invalid } from '../../base/fields.ts';
import type { Scope } from '../../base/types/scope.ts';
import type { ScopeContext } from '../../store/scope-context.ts';

const CONTEXT = Symbol.for('verbatim-memory.context');

export function withContext(scope: Scope, context: ScopeContext): Scope {
  return Object.defineProperty(scope, CONTEXT, { value: context });
}

/** For the parts of core that are handed a public `Scope`. */
export function contextOf(scope: Scope): ScopeContext {
  const context = (scope as { [CONTEXT]?: ScopeContext })[CONTEXT];
  if (!context) throw invalid('scope', 'must come from openMemory().scope()');
  return context;
}
