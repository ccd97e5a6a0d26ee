import { CATEGORIES, isCategory } from '../base/categories.ts';
import { describeError } from '../base/errors.ts';
import { isRecord } from '../base/fields.ts';
import { MAX_STATEMENTS } from '../base/limits.ts';
import { coversMost } from '../base/spans.ts';
import type { Extractor } from '../base/types/extractor.ts';
import type { Warning } from '../base/types/messages.ts';
import type { Label } from '../base/types/transfer.ts';
import { checkDecided, checkKindAndSubject } from '../statements/labels.ts';
import type { Ruling, Target } from '../statements/ruling.ts';
import type { MessageRow } from '../store/rows.ts';
import { effectOf, whyItCannotAct } from './effects.ts';
import { plainlyPasted } from './pasted.ts';
import type { Question } from './question.ts';

/** What is made of an extractor's answer on one message. */
export interface Extraction {
  row: MessageRow;
  /** `undefined` leaves the message to the built-in classifier. */
  labels?: Label[] | undefined;
  ruling?: Ruling | undefined;
  warnings: Warning[];
}

export function failed(row: MessageRow, reason: string): Extraction {
  const message = `The extractor failed (${reason}), so the built-in classifier labelled this message.`;
  return { row, warnings: [{ code: 'EXTRACTOR_FAILED', message }] };
}

export function readAnswers(
  { batch }: Extractor,
  { rows, targets }: Question,
  answers: readonly (unknown[] | null)[],
): Extraction[] {
  const named = new Map(targets);
  return rows.map((row, at) => {
    if (answers[at]) return readAnswer(row, answers[at], named);
    // A batch holds only the messages that its extractor wanted.
    return batch ? failed(row, 'its answer could not be trusted') : { row, warnings: [] };
  });
}

/** It adds to `targets` the statements that have an id, for those that follow. */
function readAnswer(row: MessageRow, answer: readonly unknown[], targets: Map<string, Target>): Extraction {
  const warnings: Warning[] = [];
  // The quote stays out of a warning, which is likely to be logged.
  const warn = (code: Warning['code'], problem: string): void =>
    void warnings.push({ code, message: `The extractor's ${problem}.` });
  const found = answer.slice(0, MAX_STATEMENTS).flatMap((item, at) => {
    const given = isRecord(item) ? item : {};
    const label = locate(given, row.content);
    if (typeof label !== 'string') return { given, label, name: `statement ${at + 1}` };
    warn('QUOTE_REJECTED', `statement ${at + 1} was rejected: ${label}`);
    return [];
  });
  if (answer.length > MAX_STATEMENTS)
    warn('QUOTE_REJECTED', `answer past statement ${MAX_STATEMENTS} was rejected: a message holds no more than that`);
  // An answer with nothing usable in it is no evidence that the message is chatter.
  if (found.length === 0) return { row, labels: answer.length > 0 ? undefined : [], warnings };

  const labels = found.map(({ label }) => label);
  const borrowed = plainlyPasted(row);
  const bar = whyItCannotAct(row, labels);
  const effects = found.flatMap(({ given, label, name }) => {
    // A paste must not put its own words at the head of every chat.
    if (label.profile && borrowed.some((span) => coversMost(span, label))) label.profile = false;
    const { effect, problems } = effectOf({ row, label, given }, targets, bar);
    for (const problem of problems) warn('CHANGE_IGNORED', `${name} ${problem}`);
    const { start, end } = label;
    if (typeof given.id === 'string' && !targets.has(given.id)) targets.set(given.id, { row, start, end });
    return effect ?? [];
  });
  return {
    row,
    labels: labels.filter((label, at) => labels.findIndex((other) => isSameLabel(other, label)) === at),
    ruling: effects.length > 0 ? { effects, shown: [...targets.values()] } : undefined,
    warnings,
  };
}

/** The label, or what is wrong with the statement. */
function locate({ quote, category, ...labels }: Record<string, unknown>, content: string): Label | string {
  const words = typeof quote === 'string' ? quote.trim() : '';
  if (words === '') return 'it has no quote';
  if (!isCategory(category)) return `its category is not one of ${CATEGORIES.join(', ')}`;
  const start = words.isWellFormed() ? content.indexOf(words) : -1;
  if (start < 0) return 'its quote is not in the message word for word';
  try {
    const decided = { ...checkDecided(labels, 'its '), ...checkKindAndSubject(labels, 'its ') };
    return { start, end: start + words.length, category, ...decided };
  } catch (error) {
    return describeError(error).slice(0, -1);
  }
}

function isSameLabel(a: Label, b: Label): boolean {
  return a.start === b.start && a.end === b.end && a.category === b.category;
}
