import type { ImportResult } from '@verbatim-memory/core';
import type { Omission, Position } from '@verbatim-memory/import';
import { plural } from '../../common/format.ts';
import type { ImportReport } from '../../common/types.ts';

const MOST_PROBLEMS = 20;
const MOST_NOTES = 5;

/** Those that a person would miss. Tool calls and edited-away branches they would not. */
const OMISSIONS: Partial<Record<Omission, (count: number) => string>> = {
  private: (count) => `Left out the passages marked private in ${plural(count, 'text')}.`,
  doNotRemember: (count) => `Left out ${plural(count, 'message')} of chats marked "do not remember".`,
  attachment: (count) => `Left out ${plural(count, 'attachment')}, since only text is remembered.`,
  artifact: (count) => `Left out ${plural(count, 'artifact')} that Claude wrote beside its replies.`,
};

/** Gathers what became of an upload. */
export class Reporter {
  readonly report: ImportReport = {
    stored: 0,
    forgotten: 0,
    verdicts: 0,
    skipped: 0,
    warnings: [],
    problems: { first: [], count: 0 },
    notes: [],
  };
  /** The file being read, if it is one of an archive's. */
  file = '';

  count({ stored, skipped, forgotten, verdicts, warnings }: ImportResult): void {
    const { report } = this;
    report.stored += stored;
    report.skipped += skipped;
    report.forgotten += forgotten;
    report.verdicts += verdicts;
    report.warnings.push(...warnings);
    for (const { message } of warnings) this.note(message);
  }

  problem(text: string, at?: Position): void {
    const { problems } = this.report;
    if (++problems.count <= MOST_PROBLEMS) problems.first.push(this.placed(text, at));
  }

  note(text: string): void {
    const { notes } = this.report;
    if (notes.length < MOST_NOTES && !notes.includes(text)) notes.push(text);
  }

  omitted(counts: Partial<Record<Omission, number>>): void {
    for (const [omission, count] of Object.entries(counts)) {
      const describe = OMISSIONS[omission as Omission];
      if (describe) this.note(describe(count));
    }
  }

  /** A sentence that begins with the file and the line. */
  placed(text: string, at?: Position): string {
    const place = [at && `line ${at.line}`, at?.item && `item ${at.item}`, this.file && `in ${this.file}`];
    const sentence = [place.filter(Boolean).join(', '), text].filter(Boolean).join(': ');
    return sentence.charAt(0).toUpperCase() + sentence.slice(1) + (sentence.endsWith('.') ? '' : '.');
  }
}
