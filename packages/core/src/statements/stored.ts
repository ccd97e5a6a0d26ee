import { CATEGORIES, categoryBit } from '../base/categories.ts';
import type { Category } from '../base/types/messages.ts';
import type { Label } from '../base/types/transfer.ts';

export interface StatementSpan extends Label {
  /** Epoch milliseconds: the start of the day or period that the statement is about. */
  date?: number;
  /** Where that day or period ends, exclusive. Set whenever `date` is. */
  until?: number;
}

export interface Statements {
  /** In order of position. */
  spans: StatementSpan[];
  /** Strongest first. */
  categories: Category[];
}

/** The two fields of a row that hold its statements. */
export interface StatementFields {
  statements: string;
  categories: number;
}

type PackedSpan = [start: number, end: number, category: number, date?: number, until?: number];
type Packed = [categories: number[], spans: PackedSpan[]];

export function writeStatements({ spans, categories }: Statements): StatementFields {
  if (spans.length === 0) return { statements: '', categories: 0 };
  const packed: Packed = [
    categories.map((category) => CATEGORIES.indexOf(category)),
    spans.map(({ start, end, category, date, until }): PackedSpan => {
      const position = CATEGORIES.indexOf(category);
      return date === undefined ? [start, end, position] : [start, end, position, date, until ?? date];
    }),
  ];
  return {
    statements: JSON.stringify(packed),
    categories: categories.reduce((bits, category) => bits | categoryBit(category), 0),
  };
}

/** Passes over a category that only a newer release knows. */
export function readStatements(row: { statements: string }): Statements {
  if (row.statements === '') return { spans: [], categories: [] };
  const [positions, packedSpans] = JSON.parse(row.statements) as Packed;
  // A loop, since this runs twice for each message stored and `flatMap` is several times slower.
  const spans: StatementSpan[] = [];
  for (const [start, end, position, date, until] of packedSpans) {
    const category = CATEGORIES[position];
    if (category) spans.push(date === undefined ? { start, end, category } : { start, end, category, date, until });
  }
  const categories = positions.map((position) => CATEGORIES[position]).filter((category) => category !== undefined);
  return { spans, categories };
}
