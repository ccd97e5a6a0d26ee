/** Checks what a plugged-in model returned: an array or typed array of exactly `length` finite numbers. */
export function readNumbers(value: unknown, length: number): number[] {
  const numbers = Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as ArrayLike<unknown>) : [];
  if (numbers.length !== length || !numbers.every(Number.isFinite)) {
    throw new TypeError(`expected an array of ${length} finite numbers`);
  }
  return numbers as number[];
}
