import { MemoryError } from './errors.ts';
import { MAX_LABEL_BYTES } from './limits.ts';

export function invalid(field: string, problem: string): MemoryError {
  return new MemoryError('INVALID_INPUT', `${field} ${problem}.`, { field });
}

export function tooLarge(field: string, problem: string): MemoryError {
  return new MemoryError('TOO_LARGE', `${field} ${problem}.`, { field });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt option would otherwise be ignored without a word. An absent object counts as an empty one. */
export function checkOptions<Key extends string>(
  value: unknown,
  name: string,
  allowedKeys: readonly Key[],
): { [K in Key]?: unknown } {
  if (value === undefined) return {};
  if (!isRecord(value)) throw invalid(name, 'must be an object');
  for (const key of Object.keys(value)) {
    if (!allowedKeys.includes(key as Key)) {
      throw invalid(`${name}.${key.slice(0, 80)}`, `is not known; use ${allowedKeys.join(', ')}`);
    }
  }
  return value as { [K in Key]?: unknown };
}

export function checkInteger(value: unknown, name: string, most: number = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? 'of at least 1' : `from 1 to ${most}`;
  throw invalid(name, `must be a whole number ${range}`);
}

/** A share of a context window is often fractional, so the budget is rounded down rather than refused. */
export function checkBudget(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= 1) return Math.floor(value);
  throw invalid(name, 'must be a number of tokens, at least 1');
}

/** Ids and labels are compared exactly, so what a database would alter or refuse is refused here. */
export function checkLabel(value: unknown, name: string): string {
  if (typeof value !== 'string' || value.trim() === '') throw invalid(name, 'must be a string that is not empty');
  if (value.includes('\0') || !value.isWellFormed()) throw invalid(name, 'must not hold NUL or a lone surrogate');
  if (value.length > MAX_LABEL_BYTES / 3 && Buffer.byteLength(value) > MAX_LABEL_BYTES) {
    throw tooLarge(name, `is over ${MAX_LABEL_BYTES} bytes; use a shorter one`);
  }
  return value;
}

export function checkLabels(value: unknown, name: string): string[] {
  if (!Array.isArray(value)) throw invalid(name, 'must be an array of strings');
  return Array.from(value, (item, index) => checkLabel(item, `${name}[${index}]`));
}

export function checkBoolean(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw invalid(name, 'must be true or false');
  return value;
}

export function checkChoice<Choice extends string>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw invalid(name, `must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}`);
}

export function checkFunction<Fn>(value: unknown, name: string): Fn {
  if (typeof value !== 'function') throw invalid(name, 'must be a function');
  return value as Fn;
}

export function checkSignal(value: unknown, name: string): AbortSignal {
  if (isRecord(value) && typeof value.throwIfAborted === 'function') return value as unknown as AbortSignal;
  throw invalid(name, 'must be an AbortSignal');
}

export function optional<T>(value: unknown, name: string, check: (value: unknown, name: string) => T): T | undefined {
  return value === undefined ? undefined : check(value, name);
}
