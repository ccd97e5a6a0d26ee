import type { ImportReport } from '@verbatim-memory/import';
import { plural } from '../plural.ts';

type Detail = [count: number, line: string];

export function summaryOf(report: ImportReport): string[] {
  const { stored, skipped, files, problemCount, problems } = report;
  if (files.length === 0) return [];
  const formats = [...new Set(files.map(({ format }) => format))].join(', ');
  const { private: withPrivate = 0, doNotRemember = 0, optedOut = 0, branch = 0, attachment = 0 } = report.omitted;
  const { artifact = 0, expired = 0, clutter = 0, notesFile = 0, otherFile = 0 } = report.omitted;
  const otherFiles = report.ignored.length + otherFile;
  const details: Detail[] = [
    [report.users.length, `into the memory of ${plural(report.users.length, 'user')}`],
    [skipped.duplicate, `${plural(skipped.duplicate, 'message')} already here`],
    [skipped.forgotten, `${plural(skipped.forgotten, 'forgotten message')} kept out`],
    [skipped.gate, `${plural(skipped.gate, 'message')} dropped by the gate`],
    ...Object.entries(report.gateReasons).map(
      ([why, count]): Detail => [count, `  ${count.toLocaleString('en-US')}: ${why}`],
    ),
    [report.retired, `${plural(report.retired, 'removed note')} retired`],
    [skipped.empty, `${plural(skipped.empty, 'message')} without text left out`],
    [withPrivate, `<private> text left out in ${plural(withPrivate, 'place')}`],
    [doNotRemember, `${plural(doNotRemember, 'message')} of chats marked "do not remember" left out`],
    [optedOut, `${plural(optedOut, 'message')} of projects that opted out left out`],
    [branch, `${plural(branch, 'edited or regenerated message')} left out`],
    [attachment, `${plural(attachment, 'attachment')} without text left out`],
    [artifact, `${plural(artifact, 'artifact')} left out`],
    [expired, `${plural(expired, 'expired note')} left out`],
    [clutter, `${plural(clutter, 'record')} of tools, notices and the like left out`],
    [report.redacted, `secrets redacted in ${plural(report.redacted, 'message')}`],
    [report.forgotten, `${plural(report.forgotten, 'forgotten id')} restored`],
    [report.verdicts, `${plural(report.verdicts, 'verdict')} restored`],
    [notesFile, `${plural(notesFile, 'Markdown file')} passed over; --format markdown reads them as notes`],
    [otherFiles, `${plural(otherFiles, 'file')} of other kinds passed over`],
    [
      problemCount,
      `${plural(problemCount, 'error')}${problemCount > problems.length ? `, ${problems.length} shown` : ''}`,
    ],
  ];
  return [
    `${report.dryRun ? 'Would import' : 'Imported'} ${plural(stored, 'message')} from ${plural(files.length, 'file')} (${formats}).`,
    ...details.filter(([count]) => count > 0).map(([, line]) => `  ${line}`),
  ];
}
