import { checkLabel } from '../base/fields.ts';
import type { Scope } from '../base/types/scope.ts';
import { brief } from '../brief/brief.ts';
import { profile } from '../brief/profile.ts';
import { listChanges, listVerdicts, resolveConflict, withdrawVerdict } from '../changes/conflicts.ts';
import { presentRows } from '../changes/stored-message.ts';
import { forget } from '../forget/forget.ts';
import { forgetStatement } from '../forget/forget-statement.ts';
import { listEchoes } from '../forget/list-echoes.ts';
import { recall } from '../recall/recall.ts';
import type { ScopeKey } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { exportScope } from '../transfer/export.ts';
import { importScope } from '../transfer/import.ts';
import { checkScope } from '../write/check.ts';
import { relabel, setPinned } from '../write/revise.ts';
import { updateStatement } from '../write/update-statement.ts';
import { backfill } from './backfill.ts';
import { getMessage, listMessages, listProjects, listSessions, listStatements } from './browse.ts';
import type { Calls } from './calls.ts';
import { withContext } from './options/context-of.ts';
import { checkExportRecords } from './options/export-record.ts';
import { checkEchoSource, checkForget } from './options/forget-options.ts';
import { checkIds } from './options/ids.ts';
import { checkListOptions } from './options/list-options.ts';
import { checkBriefOptions, checkQuery, checkRecallOptions } from './options/recall-options.ts';
import { checkRelabel } from './options/relabel-options.ts';
import { checkRemember } from './options/remember-options.ts';
import { checkStatementId, checkStatementListOptions, checkStatementUpdate } from './options/statement-options.ts';
import { checkBackfillOptions, checkRepair, checkResolution } from './options/upkeep-options.ts';
import { remember } from './remember.ts';

interface ScopeParts {
  key: ScopeKey;
  context: ScopeContext;
  calls: Calls;
  clear: () => Promise<void>;
}

export function createScope({ key, context, calls, clear }: ScopeParts): Scope {
  const { settings } = context;
  const outside = admitting(context, calls);
  const scope: Scope = {
    userId: key.userId,
    agentId: key.agentId || undefined,
    remember: (messages, options) => calls.run(() => remember(context, checkRemember(messages, options, settings))),
    recall: (query, options) =>
      calls.run(() => recall(context, checkQuery(query), checkRecallOptions(options, settings))),
    brief: (options) => calls.run(() => brief(context, checkBriefOptions(options, settings))),
    profile: (options) => calls.run(() => profile(context, checkBriefOptions(options, settings))),
    get: (id) => calls.run(() => getMessage(context, checkLabel(id, 'id'))),
    count: () => outside.read(async ({ state }) => state.messages),
    stats: () => outside.read(async ({ state }) => ({ messages: state.messages, tokens: state.index.tokens })),
    list: (options) => calls.run(() => listMessages(context, checkListOptions(options), presentRows)),
    statements: (options) => calls.run(() => listStatements(context, checkStatementListOptions(options))),
    updateStatement: (id, update) => calls.run(() => updateStatement(context, checkStatementUpdate(id, update))),
    forgetStatement: (id) => calls.run(() => forgetStatement(context, checkStatementId(id))),
    sessions: () => calls.run(() => listSessions(context)),
    projects: () => calls.run(() => listProjects(context)),
    relabel: (ids, labels) => calls.run(() => relabel(context, checkRelabel(ids, labels))),
    forget: (target, options) => calls.run(() => forget(context, checkForget(target, options))),
    echoes: (source) => calls.run(() => listEchoes(context, checkEchoSource(source))),
    pin: (ids) => calls.run(() => setPinned(context, checkIds(ids), true)),
    unpin: (ids) => calls.run(() => setPinned(context, checkIds(ids), false)),
    conflicts: () => calls.run(() => listChanges(context, 'conflict')),
    changes: () => calls.run(() => listChanges(context, 'replaced')),
    resolve: (resolution) => calls.run(() => resolveConflict(context, checkResolution(resolution))),
    verdicts: () => calls.run(() => listVerdicts(context)),
    unresolve: (id) => calls.run(() => withdrawVerdict(context, checkLabel(id, 'id'))),
    clear: () => calls.run(clear),
    export: () => exportScope(outside),
    import: (records) => calls.run(() => importScope(context, checkExportRecords(records))),
    backfill: (options) => calls.run(() => backfill(context, checkBackfillOptions(options))),
    check: (options) => calls.run(() => checkScope(context, checkRepair(options))),
  };
  return withContext(scope, outside);
}

/** For work that spans more than one call of ours, where each transaction must be admitted by itself. */
function admitting(context: ScopeContext, calls: Calls): ScopeContext {
  return {
    ...context,
    shared: context.shared.map((each) => ({ ...each, context: admitting(each.context, calls) })),
    read: (work) => calls.run(() => context.read(work)),
    write: (work) => calls.run(() => context.write(work)),
  };
}
