import { checkLabel, checkOptions, invalid, optional } from '../../base/fields.ts';
import type { SharedScope } from '../../base/types/scope.ts';
import type { ScopeKey } from '../../store/rows.ts';

/** Each one costs every recall a transaction. */
const MOST_SHARED = 16;

export function checkScopeOptions(value: unknown): { key: ScopeKey; shared: SharedScope[] } {
  const { userId, agentId, shared } = checkOptions(value, 'scope', ['userId', 'agentId', 'shared']);
  return {
    key: { userId: checkLabel(userId, 'userId'), agentId: optional(agentId, 'agentId', checkLabel) ?? '' },
    shared: optional(shared, 'shared', checkShared) ?? [],
  };
}

export function checkShared(value: unknown, name: string): SharedScope[] {
  if (!Array.isArray(value)) throw invalid(name, 'must be an array such as [{ userId: "team-7", label: "team" }]');
  if (value.length > MOST_SHARED) throw invalid(name, `must name at most ${MOST_SHARED} scopes`);
  const scopes: SharedScope[] = [];
  for (const [place, each] of value.entries()) {
    const scope = checkSharedScope(each, `${name}[${place}]`);
    if (scopes.some(({ label }) => label === scope.label)) {
      throw invalid(`${name}[${place}].label`, 'is already used; give each scope a label of its own');
    }
    scopes.push(scope);
  }
  return scopes;
}

function checkSharedScope(value: unknown, name: string): SharedScope {
  const { userId, agentId, label } = checkOptions(value, name, ['userId', 'agentId', 'label']);
  return {
    userId: checkLabel(userId, `${name}.userId`),
    agentId: optional(agentId, `${name}.agentId`, checkLabel),
    label: checkLabel(label, `${name}.label`),
  };
}
