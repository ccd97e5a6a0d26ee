import type { Conflict, RecalledMessage, StatementRecord, StoredMessage } from '@verbatim-memory/core';
import { paint } from './output.ts';
import { indented, printableLine } from './printable.ts';

/** Swedish writes a date as ISO 8601 does. */
function clockIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
}

function headingOf(id: string, known: readonly unknown[]): string {
  return `${paint('cyan', printableLine(id))}  ${paint('dim', printableLine(known.filter(Boolean).join('  ')))}`;
}

export function statementLines(statements: readonly StatementRecord[], timeZone: string): string[] {
  const clock = clockIn(timeZone);
  return statements.flatMap(({ id, quote, createdAt, category, status, until, ...labels }) => {
    const end = until && `until ${clock.format(until)}`;
    const known = [
      clock.format(createdAt),
      category,
      status,
      end,
      labels.profile && 'profile',
      labels.private && 'private',
    ];
    return [headingOf(id, known), indented(quote)];
  });
}

export function messageLines(messages: readonly StoredMessage[], timeZone: string): string[] {
  const clock = clockIn(timeZone);
  return messages.flatMap(({ id, createdAt, role, name, project, categories, statements, content, pinned }) => {
    const speaker = name ? `${role} (${name})` : role;
    const known = [clock.format(createdAt), speaker, project, categories.join(', '), pinned && 'pinned'];

    const over = statements.flatMap(({ quote, replacedBy, status }) => {
      const state = replacedBy === undefined ? status : `replaced by ${replacedBy}`;
      return state ? paint('yellow', printableLine(`  ${state}: ${quote}`)) : [];
    });
    return [headingOf(id, known), indented(content), ...over];
  });
}

export function conflictLines(conflicts: readonly Conflict[]): string[] {
  return conflicts.flatMap(({ id, quotes: [earlier, later] }) => [
    paint('cyan', printableLine(id)),
    `  earlier: ${printableLine(earlier)}`,
    `  later:   ${printableLine(later)}`,
  ]);
}

export function explanationLines(messages: readonly RecalledMessage[]): string[] {
  return messages
    .toSorted((a, b) => b.score - a.score)
    .flatMap(({ id, score, excerpt, explain }) => {
      const opening = excerpt.length > 70 ? `${excerpt.slice(0, 69).toWellFormed()}…` : excerpt;
      const signals = Object.entries(explain?.signals ?? {})
        .filter(([, share]) => Math.abs(share) >= 0.005)
        .sort(([, a], [, b]) => b - a)
        .map(([name, share]) => `${name} ${share.toFixed(2)}`);
      return [
        `${paint('cyan', printableLine(id))}  score ${score.toFixed(2)}  ${printableLine(opening)}`,
        `  matched: ${printableLine(explain?.matched.join(', ') || 'no word of the question')}`,
        `  signals: ${signals.join(', ') || 'none'}`,
      ];
    });
}
