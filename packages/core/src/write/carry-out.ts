import { overlap, type Span } from '../base/spans.ts';
import type { StatementRecord } from '../base/types/statements.ts';
import type { Mark } from '../base/types/transfer.ts';
import { pairOf, type Verdict, verdictsOn } from '../changes/pairs.ts';
import { readChanges } from '../changes/read.ts';
import { saveVerdicts } from '../changes/verdicts.ts';
import type { Ruling, Target } from '../statements/ruling.ts';
import { compareStatements, isSameStatement, refTo } from '../statements/statement-ref.ts';
import { type MessageRow, readList } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import type { StatementRef } from '../store/tables.ts';
import type { AnalysisSettings } from './analysis/analyse.ts';
import { recordsIn } from './update-statement.ts';
import { withdraw } from './withdraw.ts';

/**
 * Does what an extractor says that this stored message does. A replacement is a verdict, which goes when the message
 * does, and a withdrawal is a mark, which stays. Gives the statements that it withdrew.
 */
export async function carryOut(
  tx: WriteTransaction,
  seq: number,
  { effects, shown }: Ruling,
  settings: AnalysisSettings,
): Promise<StatementRecord[]> {
  const [own] = await tx.store.messagesBySeq([seq]);
  // Only now is it known whether an earlier turn made this one a paste or a role-play.
  if (!own || readList<Mark>(own.marks).some(({ borrowed }) => borrowed)) return [];
  const named = effects.flatMap(({ replaces = [], withdraws = [] }) => [...replaces, ...withdraws]);
  const rows = named.length > 0 ? await tx.store.messagesById([...new Set(named.map(({ row }) => row.id))]) : [];
  const asStored = (targets: readonly Target[] = []): Target[] =>
    targets.flatMap((target) => {
      const row = rows.find(({ id }) => id === target.row.id);
      return row && !row.pinned && wordsAt(row, target) === wordsAt(target.row, target) ? { ...target, row } : [];
    });

  const replacing = settings.changes ? effects.filter(({ replaces }) => replaces) : [];
  if (replacing.length > 0) {
    const replaced = replacing.flatMap((effect) =>
      asStored(effect.replaces).map((target) =>
        pairOf('replaced' as const, refTo(target.row, target), refTo(own, effect)),
      ),
    );
    const isPassedOver = (earlier: StatementRef): boolean =>
      shown.some((target) => isAt(target, earlier)) && !named.some((target) => isAt(target, earlier));
    const denied = (await readChanges(tx, [seq]))
      .filter(({ later }) => later.seq === seq && replacing.some((effect) => overlap(effect, later)))
      .filter(({ earlier }) => isPassedOver(earlier))
      .map(({ earlier, later }) => pairOf('both' as const, earlier, later));
    await saveNewVerdicts(tx, seq, [...replaced, ...denied]);
  }

  const asking = effects.filter(({ withdraws }) => withdraws?.length);
  const meant = asking
    .flatMap(({ withdraws }) => asStored(withdraws))
    .map(({ row, start, end }) => ({ row, spans: [{ start, end }] }));
  await withdraw(tx, [...meant, { row: own, spans: asking }], settings);
  return recordsIn(tx, meant);
}

const wordsAt = ({ content }: MessageRow, { start, end }: Span): string => content.slice(start, end);

const isAt = (target: Target, ref: StatementRef): boolean => target.row.id === ref.id && overlap(target, ref);

/** A verdict that was already given on this message and the same earlier statement stands. */
async function saveNewVerdicts(tx: WriteTransaction, seq: number, verdicts: readonly Verdict[]): Promise<void> {
  const given = (await verdictsOn(tx, [seq])).filter(({ laterSeq }) => laterSeq === seq);
  const isNew = ({ earlier, later }: Verdict): boolean =>
    compareStatements(earlier, later) < 0 && !given.some((each) => isSameStatement(each.earlier, earlier));
  await saveVerdicts(tx, verdicts.filter(isNew));
}
