import { relative } from 'node:path';
import type { ExportedMessage, StoredMessage } from '@verbatim-memory/core';
import type { Finding, ImportReport as FullReport } from '@verbatim-memory/import';
import { plural } from '../../common/format.ts';
import type { ImportReport } from '../../common/types.ts';

const MOST_PROBLEMS = 20;
const MOST_WARNINGS = 5;

/** Those that a person would miss. Tool calls and edited-away branches they would not. */
const OMISSIONS: { [Omission in keyof FullReport['omitted']]: (count: number) => string } = {
  private: (count) => `Left out the passages marked private in ${plural(count, 'text')}.`,
  doNotRemember: (count) => `Left out ${plural(count, 'message')} of chats marked "do not remember".`,
  attachment: (count) => `Left out ${plural(count, 'attachment')}, since only text is remembered.`,
  artifact: (count) => `Left out ${plural(count, 'artifact')} that Claude wrote beside its replies.`,
  notesFile: (count) => `Left out ${plural(count, 'Markdown file')}. To import notes, zip them by themselves.`,
};

/** The library's report on the upload at `path`, in words for the page. */
export function toReport(report: FullReport, path: string, removed: readonly StoredMessage[]): ImportReport {
  const describe = (finding: Finding): string => sentenceOf({ ...finding, file: relative(path, finding.file) });
  const omissions = Object.entries(OMISSIONS).flatMap(([omission, toWords]) => {
    const count = report.omitted[omission as keyof typeof OMISSIONS];
    return count ? toWords(count) : [];
  });
  const redaction = report.redacted > 0 ? ['Keys and passwords were replaced with a placeholder.'] : [];
  return {
    stored: report.stored,
    skipped: Object.values(report.skipped).reduce((sum, count) => sum + count),
    restored: report.forgotten + report.verdicts,
    removed: removed.map(toRecord),
    problems: { first: report.problems.slice(0, MOST_PROBLEMS).map(describe), count: report.problemCount },
    notes: [...redaction, ...omissions, ...new Set(report.warnings.slice(0, MOST_WARNINGS).map(describe))],
  };
}

/** It begins with the line, and with the file if that is one of an archive's. */
function sentenceOf({ file, line, item, message }: Finding): string {
  const place = [line && `line ${line}`, item && `item ${item}`, file && `in ${file}`].filter(Boolean).join(', ');
  const sentence = place ? `${place}: ${message}` : message;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1) + (sentence.endsWith('.') ? '' : '.');
}

/** Without its metadata, which ties it to the file that dropped it. */
function toRecord({ id, role, content, createdAt, sessionId, origin, pinned }: StoredMessage): ExportedMessage {
  return { type: 'message', id, role, content, createdAt: createdAt.toISOString(), sessionId, origin, pinned };
}
