import type { Conflict, RecalledMessage, StoredMessage } from '@verbatim-memory/core';
import { paint } from './output.ts';
import { indented, printableLine } from './printable.ts';

export function messageLines(messages: readonly StoredMessage[], timeZone: string): string[] {
  // Swedish writes a date as ISO 8601 does.
  const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return messages.flatMap(({ id, createdAt, role, name, project, categories, statements, content, pinned }) => {
    const speaker = name ? `${role} (${name})` : role;
    const known = [clock.format(createdAt), speaker, project, categories.join(', '), pinned && 'pinned'];
    const facts = known.filter(Boolean).join('  ');
    const replaced = statements
      .filter(({ replacedBy }) => replacedBy !== undefined)
      .map(({ quote, replacedBy }) => paint('yellow', printableLine(`  replaced by ${replacedBy}: ${quote}`)));
    return [
      `${paint('cyan', printableLine(id))}  ${paint('dim', printableLine(facts))}`,
      indented(content),
      ...replaced,
    ];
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
